site_name: The Tinbarrow guide
site_description: An upload went wrong? The exact line to type in Tinbarrow, an invented tool.
# Mirrors and feeds hold absolute links, so give the address that the site will have.
site_url: https://example.org/
copyright: Facts are cited; advice is ours.

theme: forkpoint
plugins: [forkpoint]

extra:
  # Feed entries take their ids from this. Once the feed has readers, never change it.
  feed_tag: guide-2f49ee8d.invalid,2027

# Each top-level entry is a tab.
nav:
  - Decide: index.md
  - Commands: commands.md
  - Large files: large-files.md
  - Changes: changes.md
  - Reference:
      - Glossary: glossary.md
      - Facts: facts/index.md
