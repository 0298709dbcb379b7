site_name: Forkpoint
site_description: >-
  Go on, compact, clear, fork, rewind or delegate? The exact line to type in Claude Code, Codex,
  Gemini CLI, Copilot CLI and OpenCode, with every claim cited and checked against new releases.
# Until site_url is set, links are relative. After you set it, run `make plugin`, whose cards link to the site.
copyright: Facts are cited; advice is ours. Not affiliated with the makers of these agents.

theme:
  name: forkpoint
  custom_dir: overrides

plugins:
  - forkpoint:
      house_rules: [links, pages, releases]

# Our theme brings these itself. They are listed so that the guide builds on any other.
markdown_extensions:
  - admonition
  - attr_list
  - footnotes
  - pymdownx.details
  - pymdownx.quotes: {callouts: true}
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}

validation:
  anchors: warn

nav:
  - Decide: index.md
  - Compare:
      - Commands: compare.md
      - What survives: survives.md
      - Break-even calculator: calculator.md
  - Guides:
      - All guides: guides/index.md
      - Moves:
          - Clear: guides/clear.md
          - Compact: guides/compact.md
          - Auto-compact: guides/auto-compact.md
          - Fork: guides/fork.md
          - Rewind: guides/rewind.md
          - Delegate: guides/delegate.md
      - Habits:
          - Save first: guides/save-first.md
          - Lasting rules: guides/lasting-rules.md
          - Resume: guides/resume.md
          - Several sessions: guides/several-sessions.md
          - Context size: guides/context-size.md
          - Cost: guides/cost.md
          - Queue: guides/queue.md
          - Hooks: guides/hooks.md
          - Codex: guides/codex.md
          - Gemini CLI: guides/gemini-cli.md
          - Copilot CLI: guides/copilot-cli.md
          - OpenCode: guides/opencode.md
          - Antigravity CLI: guides/antigravity-cli.md
      - Recipes:
          - All recipes: recipes/index.md
          - Plugin: recipes/plugin.md
          - Plugin in Claude Code: recipes/plugin-in-claude-code.md
          - Skill: recipes/skill.md
          - Short rules: recipes/rules.md
          - Size reminder hook: recipes/size-reminder.md
          - Handover hook: recipes/handover-hook.md
          - Your own assistant: recipes/own-assistant.md
  - Problems: problems/index.md
  - Changes:
      - What changed: changes.md
      - Advice gone stale: stale-advice.md
  - Reference:
      - Glossary: glossary.md
      - Experiments: experiments/index.md
      - Cards, played: experiments/cards.md
      - Facts:
          - About the facts: facts/index.md
          - Claude Code: facts/claude-code.md
          - Codex: facts/codex.md
          - Gemini CLI: facts/gemini-cli.md
          - Copilot CLI: facts/copilot-cli.md
          - OpenCode: facts/opencode.md
  - Manual:
      - Overview: manual/index.md
      - Start your own guide: manual/start.md
      - Add to an existing site: manual/existing-site.md
      - Writing pages: manual/pages.md
      - Cards and their steps: manual/cards.md
      - Building the site: manual/building.md
      - Handling a finding: manual/findings.md
      - How passages are judged: manual/passages.md
      - Age and changes: manual/standing.md
      - CI and publishing: manual/ci.md
      - Change the look: manual/look.md
      - Wording: manual/wording.md
      - Search: manual/search.md
      - Experiments: manual/experiments.md
      - Playing the cards: manual/playing.md
      - What a release offers: manual/surface.md
      - Commands: manual/commands.md
      - Data reference: manual/data.md
      - Reading a session: manual/now.md
      - Limits: manual/limits.md
      - Benchmarks: manual/benchmarks.md
      - Architecture: manual/architecture.md

# Their index lists them.
not_in_nav: /problems/
