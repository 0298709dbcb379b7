listings:
  groups: Groups
  download: "Download `{name}`"
  save_and_move: Save each of these, and then move it into your terminal's folder under the name shown.
