site_name: The Tinbarrow guide
site_description: An upload went wrong? The exact line to type in Tinbarrow, an invented tool.
copyright: Facts are cited; advice is ours.
# Without an address, every link is relative. Feed readers and search engines do better with one.
# site_url: https://example.org/

theme:
  name: material
  font: false
  features: [navigation.tabs, navigation.prune, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Switch to light}

plugins:
  - search
  - forkpoint:
      # Add `releases` to refuse release numbers that are typed into prose.
      house_rules: [links, pages]

markdown_extensions:
  - admonition
  - attr_list
  - footnotes
  - pymdownx.details
  - pymdownx.quotes: {callouts: true}
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}

extra:
  # Feed entries take their ids from this. Once the feed has readers, never change it.
  feed_tag: guide-aedff291.invalid,2027

# Each top-level entry is a tab.
nav:
  - Decide: index.md
  - Commands: commands.md
  - Large files: large-files.md
  - Changes: changes.md
  - Reference:
      - Glossary: glossary.md
      - Facts: facts/index.md
