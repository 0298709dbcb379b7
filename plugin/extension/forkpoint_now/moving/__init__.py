"""For an agent whose plugin can open menus and make the move. The TypeScript here asks the Python."""
