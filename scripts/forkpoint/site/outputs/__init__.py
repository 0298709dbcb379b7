"""What a build writes besides the pages, and how it all gets into the output folder."""
