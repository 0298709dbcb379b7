listings:
  groups: Groups
  download: "Download `{name}`"
