# Written by `forkpoint play`: action, then agent, then case.
format: '1'
cards:
  undo:
    tool:
      usual: {release: 2.1.40, date: 2026-08-22, card: d1e3aa581d5f}
      shared: {release: 2.1.40, date: 2026-08-22, card: 3904a32daaad}
