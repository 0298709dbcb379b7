groups: Groups
download: "Download `{name}`"
