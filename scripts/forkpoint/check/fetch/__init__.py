"""Where documents come from: the web, or folders of saved copies."""
