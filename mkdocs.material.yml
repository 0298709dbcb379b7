# The same guide on Material: mkdocs build --strict -f mkdocs.material.yml
INHERIT: mkdocs.yml

theme:
  name: material
  font: false
  features: [navigation.instant, navigation.tabs, navigation.prune, content.code.copy]
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default}
    - {media: "(prefers-color-scheme: dark)", scheme: slate}

plugins:
  - search
  - forkpoint:
      house_rules: [links, pages, releases]
