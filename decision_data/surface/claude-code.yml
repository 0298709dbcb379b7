# Written by `forkpoint surface --save`. It shows that a name exists, and not what the name does.
release: 2.1.358
program: claude
settings_files:
- settings.json
- settings.local.json
commands:
- /add-dir
- /auto-mode-setup
- /autocompact
- /background
- /batch
- /branch
- /btw
- /bug
- /cd
- /changelog
- /claude-api
- /clear
- /code-review
- /color
- /compact
- /config
- /context
- /copy
- /dataviz
- /debug
- /deep-research
- /diff
- /doctor
- /effort
- /exit
- /export
- /fast
- /feedback
- /fewer-permission-prompts
- /focus
- /fork
- /goal
- /help
- /hooks
- /ide
- /init
- /insights
- /keybindings
- /list-agents
- /login
- /logout
- /loop
- /mcp
- /memory
- /mobile
- /model
- /output-style
- /permissions
- /plan
- /plugin
- /plugin-authoring
- /powerup
- /radio
- /recap
- /reload-plugins
- /reload-skills
- /rename
- /resume
- /rewind
- /run
- /run-skill-generator
- /sandbox
- /scroll-speed
- /security-review
- /simplify
- /skills
- /status
- /statusline
- /stickers
- /subtask
- /tasks
- /team-onboarding
- /terminal-setup
- /theme
- /tui
- /update-config
- /usage
- /verify
- /workflow-authoring
- /workflows
flags:
- --add-dir
- --agent
- --agents
- --allow-account-switch
- --allow-dangerously-skip-permissions
- --allowed-tools
- --allowedTools
- --append-system-prompt
- --autocompact
- --ax-screen-reader
- --background
- --bare
- --betas
- --bg
- --brief
- --chrome
- --cloud
- --continue
- --dangerously-skip-permissions
- --debug
- --debug-file
- --desktop
- --disable-slash-commands
- --disallowed-tools
- --disallowedTools
- --effort
- --environment
- --exclude-dynamic-system-prompt-sections
- --fallback-model
- --file
- --fork-session
- --forward-subagent-text
- --from-pr
- --help
- --ide
- --include-hook-events
- --include-partial-messages
- --input-format
- --json-schema
- --max-budget-usd
- --mcp-config
- --model
- --name
- --no-chrome
- --no-session-persistence
- --output-format
- --permission-mode
- --permission-prompts
- --plugin-dir
- --plugin-url
- --print
- --prompt-suggestions
- --remote-control
- --remote-control-session-name-prefix
- --replay-user-messages
- --restricted
- --resume
- --safe-mode
- --session-id
- --setting-sources
- --settings
- --strict-mcp-config
- --system-prompt
- --system-prompt-snapshot
- --teleport
- --tmux
- --tools
- --verbose
- --version
- --worktree
- -c
- -d
- -h
- -n
- -p
- -r
- -v
- -w
subcommands:
- claude accept-program
- claude accept-program --help
- claude accept-program -h
- claude agents
- claude agents --add-dir
- claude agents --agent
- claude agents --all
- claude agents --allow-dangerously-skip-permissions
- claude agents --cwd
- claude agents --dangerously-skip-permissions
- claude agents --effort
- claude agents --help
- claude agents --json
- claude agents --mcp-config
- claude agents --model
- claude agents --permission-mode
- claude agents --plugin-dir
- claude agents --restricted
- claude agents --setting-sources
- claude agents --settings
- claude agents --strict-mcp-config
- claude agents -h
- claude attach
- claude auth
- claude auth --help
- claude auth -h
- claude auth login
- claude auth logout
- claude auth status
- claude auto-mode
- claude auto-mode --help
- claude auto-mode -h
- claude auto-mode config
- claude auto-mode critique
- claude auto-mode defaults
- claude auto-mode reset
- claude doctor
- claude doctor --help
- claude doctor -h
- claude gateway
- claude gateway --check
- claude gateway --config
- claude gateway --help
- claude gateway -h
- claude import
- claude import --dry-run
- claude import --help
- claude import --yes
- claude import -h
- claude install
- claude install --force
- claude install --help
- claude install -h
- claude logs
- claude mcp
- claude mcp --help
- claude mcp -h
- claude mcp add
- claude mcp add-from-claude-desktop
- claude mcp add-json
- claude mcp get
- claude mcp list
- claude mcp login
- claude mcp logout
- claude mcp remove
- claude mcp reset-project-choices
- claude mcp serve
- claude plugin
- claude plugin --help
- claude plugin -h
- claude plugin configure
- claude plugin details
- claude plugin disable
- claude plugin enable
- claude plugin eval
- claude plugin init
- claude plugin install
- claude plugin list
- claude plugin marketplace
- claude plugin prune
- claude plugin restore-set-aside
- claude plugin tag
- claude plugin test
- claude plugin uninstall
- claude plugin update
- claude plugin validate
- claude purge
- claude purge --all
- claude purge --dry-run
- claude purge --help
- claude purge --interactive
- claude purge --yes
- claude purge -h
- claude purge -i
- claude purge -y
- claude respawn
- claude rm
- claude rm --discard-unpushed
- claude rm --force-remove-worktree
- claude setup-token
- claude setup-token --help
- claude setup-token -h
- claude stop
- claude ultrareview
- claude ultrareview --help
- claude ultrareview --json
- claude ultrareview --no-post
- claude ultrareview --post
- claude ultrareview --timeout
- claude ultrareview --trust-workspace
- claude ultrareview -h
- claude update
- claude update --help
- claude update -h
settings:
- $schema
- additionalMarketplaces
- advisorModel
- agent
- agentPushNotifEnabled
- allowAllClaudeAiMcps
- allowClaudeInChromeWithManagedMcp
- allowManagedHooksOnly
- allowManagedMcpServersOnly
- allowManagedPermissionRulesOnly
- allowNestedModelAccessUnderForceLogin
- allowedChannelPlugins
- allowedHttpHookUrls
- allowedMarketplaces
- allowedMcpServers
- allowedProviders
- alwaysThinkingEnabled
- apiKeyHelper
- appendPlugins
- askUserQuestionTimeout
- attribution
- attribution.commit
- attribution.pr
- attribution.sessionUrl
- attributionProject
- attributionProjectPolicy
- attributionProjectPolicy.default
- autoCompactEnabled
- autoCompactWindow
- autoContinueAtUsageLimit
- autoDreamEnabled
- autoMemoryDirectory
- autoMemoryEnabled
- autoMode
- autoMode.allow
- autoMode.classifyAllShell
- autoMode.environment
- autoMode.hard_deny
- autoMode.soft_deny
- autoScrollEnabled
- autoUpdatesChannel
- autoUploadSessions
- availableModels
- availableModelsMatch
- awsAuthRefresh
- awsCredentialExport
- axScreenReader
- bashEditDiffEnabled
- bashOutputMaxChars
- blockedMarketplaces
- channelsEnabled
- claudeMd
- claudeMdExcludes
- cleanupPeriodDays
- companyAnnouncements
- crossSessionInbound
- customHeadersHelper
- daemonColdStart
- defaultShell
- defaultView
- deniedMcpServers
- deniedModels
- desktopMcpServersListScope
- desktopSessionCleanupPeriodDays
- dialogExpiry
- disableAgentView
- disableAllHooks
- disableArtifact
- disableAutoMode
- disableBundledSkills
- disableClaudeAiConnectors
- disableCommandPluginSources
- disableDeepLinkRegistration
- disableDirectMcpSkills
- disableMcpEvents
- disableRemoteControl
- disableReplyCheck
- disableSideloadFlags
- disableSkillShellExecution
- disableWindowsBashCommandSplit
- disableWorkflows
- disabledMcpjsonServers
- downloadsMirrorUrl
- editorMode
- effortLevel
- emojiCompletionEnabled
- enableAllProjectMcpServers
- enableArtifact
- enableWorkflows
- enabledMcpjsonServers
- enabledPlugins
- enforceAvailableModels
- env
- extraKnownMarketplaces
- fallbackModel
- fastMode
- fastModePerSessionOptIn
- feedbackDrafts
- feedbackSurveyRate
- fileCheckpointingEnabled
- fileSuggestion
- fileSuggestion.command
- fileSuggestion.type
- footerLinksRegexes
- forceLoginGatewayUrl
- forceLoginMethod
- forceLoginOrgUUID
- forceRemoteSettingsRefresh
- gatewayInternalNetworks
- gcpAuthRefresh
- hooks
- httpHookAllowedEnvVars
- idleCompaction
- includeCoAuthoredBy
- includeGitInstructions
- inferenceIdpOidc
- inputNeededNotifEnabled
- isolatePeerMachines
- keybindingFlavor
- language
- lockedEffortLevel
- managedMcpServers
- managedSourcesBehavior
- maxEffortLevel
- maxProseWidth
- minimumVersion
- model
- modelOverrides
- modelPicker
- modelPicker.options
- modelPicker.replaceBuiltInOptions
- modelPricing
- modelPricing.multiplier
- modelPricing.overrides
- modelSettings
- otelHeadersHelper
- outputStyle
- parentSettingsBehavior
- permissions
- permissions.additionalDirectories
- permissions.allow
- permissions.ask
- permissions.blockReadsExemptPaths
- permissions.blockReadsOutsideWorkingDirectories
- permissions.blockWritesOutsideWorkingDirectories
- permissions.defaultMode
- permissions.deny
- permissions.denyInsteadOfPrompting
- permissions.disableAutoMode
- permissions.disableBypassPermissionsMode
- permissions.webFetchAllowRulesSkipAsk
- permissions.workingDirectoriesAsGiven
- permissions.workingDirectoriesExclude
- plansDirectory
- pluginConfigs
- pluginRedirects
- pluginSuggestionMarketplaces
- pluginTrustMessage
- policyHelper
- policyHelper.path
- policyHelper.refreshIntervalMs
- policyHelper.timeoutMs
- prUrlTemplate
- precomputeCompactionEnabled
- preferredNotifChannel
- prefersReducedMotion
- prependPlugins
- processWrapper
- promptCacheTtl
- promptSuggestionEnabled
- proxyAuthHelper
- remote
- remote.defaultEnvironmentId
- remoteControlAtStartup
- requiredMaximumVersion
- requiredMinimumVersion
- respectGitignore
- respondToBashCommands
- sandbox
- sandbox.allowAppleEvents
- sandbox.allowManagedExcludedCommandsOnly
- sandbox.allowNestedUserNamespaces
- sandbox.allowNewRepositories
- sandbox.allowUnsandboxedCommands
- sandbox.autoAllowBashIfSandboxed
- sandbox.bwrapPath
- sandbox.credentials
- sandbox.credentials.allowPlaintextInject
- sandbox.credentials.awsPairs
- sandbox.credentials.envVars
- sandbox.credentials.files
- sandbox.credentials.preset
- sandbox.credentials.sigv4
- sandbox.credentials.sigv4.presigned
- sandbox.credentials.sigv4.sigv4a
- sandbox.credentials.sigv4.streaming
- sandbox.enableWeakerNestedSandbox
- sandbox.enableWeakerNetworkIsolation
- sandbox.enabled
- sandbox.excludedCommands
- sandbox.failIfUnavailable
- sandbox.filesystem
- sandbox.filesystem.allow
- sandbox.filesystem.allowManagedReadPathsOnly
- sandbox.filesystem.allowRead
- sandbox.filesystem.allowWrite
- sandbox.filesystem.ask
- sandbox.filesystem.deny
- sandbox.filesystem.denyRead
- sandbox.filesystem.denyWrite
- sandbox.filesystem.disabled
- sandbox.ignoreViolations
- sandbox.limits
- sandbox.network
- sandbox.network.allow
- sandbox.network.allowAllUnixSockets
- sandbox.network.allowLocalBinding
- sandbox.network.allowLocalPorts
- sandbox.network.allowMachLookup
- sandbox.network.allowManagedDomainsOnly
- sandbox.network.allowUnixSockets
- sandbox.network.allowedDomains
- sandbox.network.ask
- sandbox.network.covers
- sandbox.network.deniedDomains
- sandbox.network.deny
- sandbox.network.httpProxyPort
- sandbox.network.socksProxyPort
- sandbox.network.strictAllowlist
- sandbox.network.tlsTerminate
- sandbox.network.tlsTerminate.caCertPath
- sandbox.network.tlsTerminate.caKeyPath
- sandbox.network.tlsTerminate.excludeDomains
- sandbox.network.tlsTerminate.extraCaCertPaths
- sandbox.network.tlsTerminate.onlyWhereNeeded
- sandbox.network.trustGitOverSsh
- sandbox.ripgrep
- sandbox.ripgrep.args
- sandbox.ripgrep.command
- sandbox.socatPath
- showClearContextOnPlanAccept
- showMessageTimestamps
- showThinkingSummaries
- showTurnDuration
- skillListingBudgetFraction
- skillListingMaxDescChars
- skillOverrides
- skipAutoPermissionPrompt
- skipDangerousModePermissionPrompt
- skipWebFetchPreflight
- spellcheck
- spellcheck.checker
- spellcheck.color
- spellcheck.enabled
- spellcheck.language
- spinnerTipsEnabled
- spinnerTipsOverride
- spinnerTipsOverride.excludeDefault
- spinnerTipsOverride.label
- spinnerTipsOverride.tips
- spinnerTipsOverride.tipsFile
- spinnerVerbs
- spinnerVerbs.mode
- spinnerVerbs.verbs
- sshConfigs
- sshHostCommands
- statusLine
- statusLine.command
- statusLine.hideVimModeIndicator
- statusLine.padding
- statusLine.refreshInterval
- statusLine.type
- strictKnownMarketplaces
- strictPluginOnlyCustomization
- subagentPromptCacheTtl
- subagentStatusLine
- subagentStatusLine.command
- subagentStatusLine.type
- switchModelsOnFlag
- syncClaudeAiPlugins
- syncClaudeAiSkills
- syntaxHighlightingDisabled
- taskOutputMaxChars
- teammateMode
- terminalProgressBarEnabled
- terminalTitleFromRename
- theme
- timeFormat
- timeZone
- todoFeatureEnabled
- tui
- ultracode
- useAutoModeDuringPlan
- verbose
- viewMode
- vimInsertModeRemaps
- voice
- voice.autoSubmit
- voice.enabled
- voice.mode
- voiceEnabled
- wheelScrollAccelerationEnabled
- workflowKeywordTriggerEnabled
- workflowSizeGuideline
- worktree
- worktree.baseRef
- worktree.bgIsolation
- worktree.location
- worktree.sparsePaths
- worktree.symlinkDirectories
- wslInheritsWindowsSettings
new:
  /auto-mode-setup: 2.1.358
  /changelog: 2.1.358
  /list-agents: 2.1.358
  /output-style: 2.1.358
  /plugin-authoring: 2.1.358
  /radio: 2.1.358
  /workflow-authoring: 2.1.358
  --allow-account-switch: 2.1.358
  --desktop: 2.1.358
  --permission-prompts: 2.1.358
  --restricted: 2.1.358
  --system-prompt-snapshot: 2.1.358
  claude accept-program: 2.1.358
  claude accept-program --help: 2.1.358
  claude accept-program -h: 2.1.358
  claude agents --restricted: 2.1.358
  claude attach: 2.1.358
  claude gateway --check: 2.1.358
  claude logs: 2.1.358
  claude plugin configure: 2.1.358
  claude plugin restore-set-aside: 2.1.358
  claude plugin test: 2.1.358
  claude purge: 2.1.358
  claude purge --all: 2.1.358
  claude purge --dry-run: 2.1.358
  claude purge --help: 2.1.358
  claude purge --interactive: 2.1.358
  claude purge --yes: 2.1.358
  claude purge -h: 2.1.358
  claude purge -i: 2.1.358
  claude purge -y: 2.1.358
  claude respawn: 2.1.358
  claude rm: 2.1.358
  claude rm --discard-unpushed: 2.1.358
  claude rm --force-remove-worktree: 2.1.358
  claude stop: 2.1.358
  claude ultrareview --trust-workspace: 2.1.358
  allowClaudeInChromeWithManagedMcp: 2.1.358
  allowNestedModelAccessUnderForceLogin: 2.1.358
  allowedProviders: 2.1.358
  appendPlugins: 2.1.358
  attributionProject: 2.1.358
  attributionProjectPolicy: 2.1.358
  attributionProjectPolicy.default: 2.1.358
  availableModelsMatch: 2.1.358
  bashEditDiffEnabled: 2.1.358
  bashOutputMaxChars: 2.1.358
  customHeadersHelper: 2.1.358
  deniedModels: 2.1.358
  desktopMcpServersListScope: 2.1.358
  desktopSessionCleanupPeriodDays: 2.1.358
  disableDirectMcpSkills: 2.1.358
  disableMcpEvents: 2.1.358
  disableReplyCheck: 2.1.358
  disableWindowsBashCommandSplit: 2.1.358
  downloadsMirrorUrl: 2.1.358
  gatewayInternalNetworks: 2.1.358
  idleCompaction: 2.1.358
  inferenceIdpOidc: 2.1.358
  lockedEffortLevel: 2.1.358
  managedMcpServers: 2.1.358
  managedSourcesBehavior: 2.1.358
  maxEffortLevel: 2.1.358
  maxProseWidth: 2.1.358
  modelPicker: 2.1.358
  modelPicker.options: 2.1.358
  modelPicker.replaceBuiltInOptions: 2.1.358
  modelPricing: 2.1.358
  modelPricing.multiplier: 2.1.358
  modelPricing.overrides: 2.1.358
  permissions.blockReadsExemptPaths: 2.1.358
  permissions.blockReadsOutsideWorkingDirectories: 2.1.358
  permissions.blockWritesOutsideWorkingDirectories: 2.1.358
  permissions.denyInsteadOfPrompting: 2.1.358
  permissions.webFetchAllowRulesSkipAsk: 2.1.358
  permissions.workingDirectoriesAsGiven: 2.1.358
  permissions.workingDirectoriesExclude: 2.1.358
  pluginRedirects: 2.1.358
  prependPlugins: 2.1.358
  promptCacheTtl: 2.1.358
  sandbox.allowManagedExcludedCommandsOnly: 2.1.358
  sandbox.allowNestedUserNamespaces: 2.1.358
  sandbox.allowNewRepositories: 2.1.358
  sandbox.credentials.preset: 2.1.358
  sandbox.filesystem.allow: 2.1.358
  sandbox.filesystem.ask: 2.1.358
  sandbox.filesystem.deny: 2.1.358
  sandbox.limits: 2.1.358
  sandbox.network.allow: 2.1.358
  sandbox.network.allowLocalPorts: 2.1.358
  sandbox.network.ask: 2.1.358
  sandbox.network.covers: 2.1.358
  sandbox.network.deny: 2.1.358
  sandbox.network.tlsTerminate.excludeDomains: 2.1.358
  sandbox.network.tlsTerminate.extraCaCertPaths: 2.1.358
  sandbox.network.tlsTerminate.onlyWhereNeeded: 2.1.358
  sandbox.network.trustGitOverSsh: 2.1.358
  spinnerTipsOverride.label: 2.1.358
  spinnerTipsOverride.tipsFile: 2.1.358
  sshHostCommands: 2.1.358
  subagentPromptCacheTtl: 2.1.358
  syncClaudeAiPlugins: 2.1.358
  taskOutputMaxChars: 2.1.358
  timeFormat: 2.1.358
  timeZone: 2.1.358
