note-link:
  title: Note the share link
  role: save
  kind: check
  text: Copy the link, so that you can tell those who have it.

move:
  role: move
