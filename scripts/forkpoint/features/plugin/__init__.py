"""The plugin for coding agents, and the compiled guide that it and `forkpoint now` work from."""
