# Written by `forkpoint surface --save`. It shows that a name exists, and not what the name does.
release: 0.177.4
program: codex
settings_files:
- config.toml
commands:
- /agents
- /approve
- /archive
- /cd
- /clear
- /compact
- /config
- /copy
- /daemon
- /delete
- /diff
- /exit
- /experimental
- /export
- /fast
- /feedback
- /fork
- /goal
- /hooks
- /ide
- /import
- /init
- /keymap
- /logout
- /mcp
- /memories
- /mention
- /model
- /new
- /permissions
- /pets
- /plan
- /plugins
- /presets
- /ps
- /pwd
- /raw
- /rc
- /recap
- /rename
- /resume
- /review
- /side
- /skills
- /status
- /statusline
- /stop
- /subagents
- /theme
- /title
- /tui
- /vim
- /warnings
- /worktree
flags:
- --add-dir
- --approve-for-me
- --ask-for-approval
- --cd
- --cloud
- --config
- --dangerously-bypass-approvals-and-sandbox
- --dangerously-bypass-hook-trust
- --disable
- --enable
- --env
- --help
- --image
- --local-provider
- --model
- --no-alt-screen
- --no-daemon
- --oss
- --profile
- --remote
- --remote-auth-token-env
- --sandbox
- --search
- --strict-config
- --version
- --worktree
- -C
- -V
- -a
- -c
- -h
- -i
- -m
- -p
- -s
subcommands:
- codex agents
- codex agents --cd
- codex agents --cloud
- codex agents --config
- codex agents --disable
- codex agents --enable
- codex agents --env
- codex agents --help
- codex agents --no-alt-screen
- codex agents --no-daemon
- codex agents --remote
- codex agents --remote-auth-token-env
- codex agents -C
- codex agents -c
- codex agents -h
- codex app-server
- codex app-server --analytics-default-enabled
- codex app-server --cloud-skills-snapshot
- codex app-server --code-mode-host
- codex app-server --config
- codex app-server --disable
- codex app-server --enable
- codex app-server --help
- codex app-server --listen
- codex app-server --print-startup-config
- codex app-server --startup-client-info
- codex app-server --startup-oauth
- codex app-server --startup-sign-out
- codex app-server --stdio
- codex app-server --strict-config
- codex app-server --ws-audience
- codex app-server --ws-auth
- codex app-server --ws-issuer
- codex app-server --ws-max-clock-skew-seconds
- codex app-server --ws-shared-secret-file
- codex app-server --ws-token-file
- codex app-server --ws-token-sha256
- codex app-server -c
- codex app-server -h
- codex app-server daemon
- codex app-server daemon --config
- codex app-server daemon --disable
- codex app-server daemon --enable
- codex app-server daemon --help
- codex app-server daemon -c
- codex app-server daemon -h
- codex app-server daemon bootstrap
- codex app-server daemon disable-remote-control
- codex app-server daemon enable-remote-control
- codex app-server daemon restart
- codex app-server daemon start
- codex app-server daemon stop
- codex app-server daemon update
- codex app-server daemon version
- codex app-server generate-json-schema
- codex app-server generate-json-schema --config
- codex app-server generate-json-schema --disable
- codex app-server generate-json-schema --enable
- codex app-server generate-json-schema --experimental
- codex app-server generate-json-schema --help
- codex app-server generate-json-schema --out
- codex app-server generate-json-schema -c
- codex app-server generate-json-schema -h
- codex app-server generate-json-schema -o
- codex app-server generate-ts
- codex app-server generate-ts --config
- codex app-server generate-ts --disable
- codex app-server generate-ts --enable
- codex app-server generate-ts --experimental
- codex app-server generate-ts --help
- codex app-server generate-ts --out
- codex app-server generate-ts --prettier
- codex app-server generate-ts -c
- codex app-server generate-ts -h
- codex app-server generate-ts -o
- codex app-server generate-ts -p
- codex app-server proxy
- codex app-server proxy --config
- codex app-server proxy --disable
- codex app-server proxy --enable
- codex app-server proxy --help
- codex app-server proxy --sock
- codex app-server proxy -c
- codex app-server proxy -h
- codex archive
- codex archive --add-dir
- codex archive --approve-for-me
- codex archive --cd
- codex archive --config
- codex archive --dangerously-bypass-approvals-and-sandbox
- codex archive --dangerously-bypass-hook-trust
- codex archive --disable
- codex archive --enable
- codex archive --help
- codex archive --image
- codex archive --local-provider
- codex archive --model
- codex archive --oss
- codex archive --profile
- codex archive --remote
- codex archive --remote-auth-token-env
- codex archive --sandbox
- codex archive --strict-config
- codex archive --worktree
- codex archive -C
- codex archive -c
- codex archive -h
- codex archive -i
- codex archive -m
- codex archive -p
- codex archive -s
- codex completion
- codex completion --config
- codex completion --disable
- codex completion --enable
- codex completion --help
- codex completion -c
- codex completion -h
- codex debug
- codex debug --config
- codex debug --disable
- codex debug --enable
- codex debug --help
- codex debug -c
- codex debug -h
- codex debug app-server
- codex debug app-server --config
- codex debug app-server --disable
- codex debug app-server --enable
- codex debug app-server --help
- codex debug app-server -c
- codex debug app-server -h
- codex debug app-server send-message-v2
- codex debug models
- codex debug models --bundled
- codex debug models --config
- codex debug models --disable
- codex debug models --enable
- codex debug models --help
- codex debug models -c
- codex debug models -h
- codex debug prompt-input
- codex debug prompt-input --config
- codex debug prompt-input --disable
- codex debug prompt-input --enable
- codex debug prompt-input --help
- codex debug prompt-input --image
- codex debug prompt-input -c
- codex debug prompt-input -h
- codex debug prompt-input -i
- codex delete
- codex delete --add-dir
- codex delete --approve-for-me
- codex delete --cd
- codex delete --config
- codex delete --dangerously-bypass-approvals-and-sandbox
- codex delete --dangerously-bypass-hook-trust
- codex delete --disable
- codex delete --enable
- codex delete --force
- codex delete --help
- codex delete --image
- codex delete --local-provider
- codex delete --model
- codex delete --oss
- codex delete --profile
- codex delete --remote
- codex delete --remote-auth-token-env
- codex delete --sandbox
- codex delete --strict-config
- codex delete --worktree
- codex delete -C
- codex delete -c
- codex delete -h
- codex delete -i
- codex delete -m
- codex delete -p
- codex delete -s
- codex doctor
- codex doctor --all
- codex doctor --ascii
- codex doctor --config
- codex doctor --disable
- codex doctor --enable
- codex doctor --help
- codex doctor --json
- codex doctor --network-only
- codex doctor --no-color
- codex doctor --summary
- codex doctor -c
- codex doctor -h
- codex exec
- codex exec --add-dir
- codex exec --approve-for-me
- codex exec --cd
- codex exec --cloud
- codex exec --color
- codex exec --config
- codex exec --cyber-access-program
- codex exec --dangerously-bypass-approvals-and-sandbox
- codex exec --dangerously-bypass-hook-trust
- codex exec --disable
- codex exec --enable
- codex exec --env
- codex exec --ephemeral
- codex exec --help
- codex exec --ignore-rules
- codex exec --ignore-user-config
- codex exec --image
- codex exec --json
- codex exec --local-provider
- codex exec --model
- codex exec --oss
- codex exec --output-last-message
- codex exec --output-schema
- codex exec --profile
- codex exec --remote
- codex exec --remote-auth-token-env
- codex exec --sandbox
- codex exec --skip-git-repo-check
- codex exec --strict-config
- codex exec --thread-source
- codex exec --trust
- codex exec --version
- codex exec --worktree
- codex exec -C
- codex exec -V
- codex exec -c
- codex exec -h
- codex exec -i
- codex exec -m
- codex exec -o
- codex exec -p
- codex exec -s
- codex exec fork
- codex exec fork --cloud
- codex exec fork --config
- codex exec fork --cyber-access-program
- codex exec fork --dangerously-bypass-approvals-and-sandbox
- codex exec fork --dangerously-bypass-hook-trust
- codex exec fork --disable
- codex exec fork --enable
- codex exec fork --env
- codex exec fork --ephemeral
- codex exec fork --help
- codex exec fork --ignore-rules
- codex exec fork --ignore-user-config
- codex exec fork --image
- codex exec fork --json
- codex exec fork --model
- codex exec fork --output-last-message
- codex exec fork --output-schema
- codex exec fork --remote
- codex exec fork --remote-auth-token-env
- codex exec fork --skip-git-repo-check
- codex exec fork --strict-config
- codex exec fork --thread-source
- codex exec fork --trust
- codex exec fork --worktree
- codex exec fork -c
- codex exec fork -h
- codex exec fork -i
- codex exec fork -m
- codex exec fork -o
- codex exec resume
- codex exec resume --all
- codex exec resume --cloud
- codex exec resume --config
- codex exec resume --cyber-access-program
- codex exec resume --dangerously-bypass-approvals-and-sandbox
- codex exec resume --dangerously-bypass-hook-trust
- codex exec resume --disable
- codex exec resume --enable
- codex exec resume --env
- codex exec resume --ephemeral
- codex exec resume --help
- codex exec resume --ignore-rules
- codex exec resume --ignore-user-config
- codex exec resume --image
- codex exec resume --json
- codex exec resume --last
- codex exec resume --model
- codex exec resume --output-last-message
- codex exec resume --output-schema
- codex exec resume --remote
- codex exec resume --remote-auth-token-env
- codex exec resume --skip-git-repo-check
- codex exec resume --strict-config
- codex exec resume --thread-source
- codex exec resume --trust
- codex exec resume --worktree
- codex exec resume -c
- codex exec resume -h
- codex exec resume -i
- codex exec resume -m
- codex exec resume -o
- codex exec review
- codex exec review --base
- codex exec review --cloud
- codex exec review --commit
- codex exec review --config
- codex exec review --cyber-access-program
- codex exec review --dangerously-bypass-approvals-and-sandbox
- codex exec review --dangerously-bypass-hook-trust
- codex exec review --disable
- codex exec review --enable
- codex exec review --env
- codex exec review --ephemeral
- codex exec review --help
- codex exec review --ignore-rules
- codex exec review --ignore-user-config
- codex exec review --json
- codex exec review --model
- codex exec review --output-last-message
- codex exec review --output-schema
- codex exec review --remote
- codex exec review --remote-auth-token-env
- codex exec review --skip-git-repo-check
- codex exec review --strict-config
- codex exec review --thread-source
- codex exec review --title
- codex exec review --trust
- codex exec review --uncommitted
- codex exec review --worktree
- codex exec review -c
- codex exec review -h
- codex exec review -m
- codex exec review -o
- codex exec-server
- codex exec-server --aws-profile
- codex exec-server --aws-region
- codex exec-server --aws-service
- codex exec-server --aws-sigv4
- codex exec-server --chatgpt-account-id
- codex exec-server --chatgpt-token-stdin
- codex exec-server --concurrent-requests
- codex exec-server --config
- codex exec-server --disable
- codex exec-server --enable
- codex exec-server --environment-id
- codex exec-server --executor-credential-stdin
- codex exec-server --exit-on-stdin-close
- codex exec-server --help
- codex exec-server --linux-sandbox-pid-namespace
- codex exec-server --linux-sandbox-transparent-tcp
- codex exec-server --listen
- codex exec-server --name
- codex exec-server --proxy-private-ips-via-upstream
- codex exec-server --registration-bearer-stdin
- codex exec-server --remote
- codex exec-server --remote-transport
- codex exec-server --strict-config
- codex exec-server --tcp-upstream-proxy
- codex exec-server --use-agent-identity-auth
- codex exec-server --ws-audience
- codex exec-server --ws-auth
- codex exec-server --ws-issuer
- codex exec-server --ws-max-clock-skew-seconds
- codex exec-server --ws-shared-secret-file
- codex exec-server --ws-token-file
- codex exec-server --ws-token-sha256
- codex exec-server -c
- codex exec-server -h
- codex exec-server forward
- codex exec-server forward --aws-profile
- codex exec-server forward --aws-region
- codex exec-server forward --aws-service
- codex exec-server forward --aws-sigv4
- codex exec-server forward --config
- codex exec-server forward --connect
- codex exec-server forward --disable
- codex exec-server forward --enable
- codex exec-server forward --environment-id
- codex exec-server forward --executor-credential-stdin
- codex exec-server forward --exit-on-stdin-close
- codex exec-server forward --help
- codex exec-server forward --linux-sandbox-pid-namespace
- codex exec-server forward --linux-sandbox-transparent-tcp
- codex exec-server forward --name
- codex exec-server forward --proxy-private-ips-via-upstream
- codex exec-server forward --registration-bearer-stdin
- codex exec-server forward --remote
- codex exec-server forward --remote-transport
- codex exec-server forward --strict-config
- codex exec-server forward --tcp-upstream-proxy
- codex exec-server forward --use-agent-identity-auth
- codex exec-server forward -c
- codex exec-server forward -h
- codex features
- codex features --config
- codex features --disable
- codex features --enable
- codex features --help
- codex features -c
- codex features -h
- codex features disable
- codex features disable --config
- codex features disable --disable
- codex features disable --enable
- codex features disable --help
- codex features disable -c
- codex features disable -h
- codex features enable
- codex features enable --config
- codex features enable --disable
- codex features enable --enable
- codex features enable --help
- codex features enable -c
- codex features enable -h
- codex features list
- codex features list --config
- codex features list --disable
- codex features list --enable
- codex features list --help
- codex features list -c
- codex features list -h
- codex fork
- codex fork --add-dir
- codex fork --all
- codex fork --approve-for-me
- codex fork --ask-for-approval
- codex fork --cd
- codex fork --cloud
- codex fork --config
- codex fork --dangerously-bypass-approvals-and-sandbox
- codex fork --dangerously-bypass-hook-trust
- codex fork --disable
- codex fork --enable
- codex fork --env
- codex fork --help
- codex fork --image
- codex fork --last
- codex fork --local-provider
- codex fork --model
- codex fork --no-alt-screen
- codex fork --no-daemon
- codex fork --oss
- codex fork --profile
- codex fork --remote
- codex fork --remote-auth-token-env
- codex fork --sandbox
- codex fork --search
- codex fork --strict-config
- codex fork --version
- codex fork --worktree
- codex fork -C
- codex fork -V
- codex fork -a
- codex fork -c
- codex fork -h
- codex fork -i
- codex fork -m
- codex fork -p
- codex fork -s
- codex login
- codex login --config
- codex login --device-auth
- codex login --disable
- codex login --enable
- codex login --help
- codex login --with-access-token
- codex login --with-api-key
- codex login -c
- codex login -h
- codex login status
- codex login status --config
- codex login status --disable
- codex login status --enable
- codex login status --help
- codex login status -c
- codex login status -h
- codex logout
- codex logout --config
- codex logout --disable
- codex logout --enable
- codex logout --help
- codex logout -c
- codex logout -h
- codex mcp
- codex mcp --config
- codex mcp --disable
- codex mcp --enable
- codex mcp --help
- codex mcp -c
- codex mcp -h
- codex mcp add
- codex mcp add --bearer-token-env-var
- codex mcp add --config
- codex mcp add --disable
- codex mcp add --enable
- codex mcp add --env
- codex mcp add --help
- codex mcp add --oauth-client-id
- codex mcp add --oauth-client-registration
- codex mcp add --oauth-client-secret
- codex mcp add --oauth-resource
- codex mcp add --url
- codex mcp add -c
- codex mcp add -h
- codex mcp get
- codex mcp get --config
- codex mcp get --disable
- codex mcp get --enable
- codex mcp get --help
- codex mcp get --json
- codex mcp get -c
- codex mcp get -h
- codex mcp list
- codex mcp list --config
- codex mcp list --disable
- codex mcp list --enable
- codex mcp list --help
- codex mcp list --json
- codex mcp list -c
- codex mcp list -h
- codex mcp login
- codex mcp login --config
- codex mcp login --disable
- codex mcp login --enable
- codex mcp login --help
- codex mcp login --no-browser
- codex mcp login --oauth-client-registration
- codex mcp login --scopes
- codex mcp login -c
- codex mcp login -h
- codex mcp logout
- codex mcp logout --config
- codex mcp logout --disable
- codex mcp logout --enable
- codex mcp logout --help
- codex mcp logout -c
- codex mcp logout -h
- codex mcp remove
- codex mcp remove --config
- codex mcp remove --disable
- codex mcp remove --enable
- codex mcp remove --help
- codex mcp remove -c
- codex mcp remove -h
- codex migrate-nfs-db
- codex migrate-nfs-db --config
- codex migrate-nfs-db --disable
- codex migrate-nfs-db --enable
- codex migrate-nfs-db --help
- codex migrate-nfs-db --staging-dir
- codex migrate-nfs-db -c
- codex migrate-nfs-db -h
- codex migrate-rollouts
- codex migrate-rollouts --apply
- codex migrate-rollouts --config
- codex migrate-rollouts --disable
- codex migrate-rollouts --enable
- codex migrate-rollouts --help
- codex migrate-rollouts --json
- codex migrate-rollouts --max-mib-per-second
- codex migrate-rollouts --thread
- codex migrate-rollouts --verbose
- codex migrate-rollouts -c
- codex migrate-rollouts -h
- codex plugin
- codex plugin --config
- codex plugin --disable
- codex plugin --enable
- codex plugin --help
- codex plugin -c
- codex plugin -h
- codex plugin add
- codex plugin add --config
- codex plugin add --disable
- codex plugin add --enable
- codex plugin add --help
- codex plugin add --json
- codex plugin add --marketplace
- codex plugin add -c
- codex plugin add -h
- codex plugin add -m
- codex plugin list
- codex plugin list --available
- codex plugin list --config
- codex plugin list --disable
- codex plugin list --enable
- codex plugin list --help
- codex plugin list --json
- codex plugin list --marketplace
- codex plugin list -c
- codex plugin list -h
- codex plugin list -m
- codex plugin marketplace
- codex plugin marketplace --config
- codex plugin marketplace --disable
- codex plugin marketplace --enable
- codex plugin marketplace --help
- codex plugin marketplace -c
- codex plugin marketplace -h
- codex plugin marketplace add
- codex plugin marketplace list
- codex plugin marketplace remove
- codex plugin marketplace upgrade
- codex plugin remove
- codex plugin remove --config
- codex plugin remove --disable
- codex plugin remove --enable
- codex plugin remove --help
- codex plugin remove --json
- codex plugin remove --marketplace
- codex plugin remove -c
- codex plugin remove -h
- codex plugin remove -m
- codex queue
- codex queue --cd
- codex queue --config
- codex queue --disable
- codex queue --enable
- codex queue --help
- codex queue --message
- codex queue --profile
- codex queue --remote
- codex queue --remote-auth-token-env
- codex queue --resume
- codex queue --strict-config
- codex queue --thread
- codex queue -C
- codex queue -c
- codex queue -h
- codex queue -p
- codex remote-control
- codex remote-control --config
- codex remote-control --disable
- codex remote-control --enable
- codex remote-control --help
- codex remote-control --json
- codex remote-control --no-daemon
- codex remote-control -c
- codex remote-control -h
- codex remote-control pair
- codex remote-control pair --config
- codex remote-control pair --disable
- codex remote-control pair --enable
- codex remote-control pair --help
- codex remote-control pair --json
- codex remote-control pair -c
- codex remote-control pair -h
- codex remote-control start
- codex remote-control start --config
- codex remote-control start --disable
- codex remote-control start --enable
- codex remote-control start --help
- codex remote-control start --json
- codex remote-control start -c
- codex remote-control start -h
- codex remote-control stop
- codex remote-control stop --config
- codex remote-control stop --disable
- codex remote-control stop --enable
- codex remote-control stop --help
- codex remote-control stop --json
- codex remote-control stop -c
- codex remote-control stop -h
- codex resume
- codex resume --add-dir
- codex resume --all
- codex resume --approve-for-me
- codex resume --ask-for-approval
- codex resume --cd
- codex resume --cloud
- codex resume --config
- codex resume --dangerously-bypass-approvals-and-sandbox
- codex resume --dangerously-bypass-hook-trust
- codex resume --disable
- codex resume --enable
- codex resume --env
- codex resume --help
- codex resume --image
- codex resume --include-non-interactive
- codex resume --last
- codex resume --local-provider
- codex resume --model
- codex resume --no-alt-screen
- codex resume --no-daemon
- codex resume --oss
- codex resume --profile
- codex resume --remote
- codex resume --remote-auth-token-env
- codex resume --sandbox
- codex resume --search
- codex resume --strict-config
- codex resume --version
- codex resume --worktree
- codex resume -C
- codex resume -V
- codex resume -a
- codex resume -c
- codex resume -h
- codex resume -i
- codex resume -m
- codex resume -p
- codex resume -s
- codex review
- codex review --base
- codex review --commit
- codex review --config
- codex review --disable
- codex review --enable
- codex review --help
- codex review --strict-config
- codex review --title
- codex review --trust
- codex review --uncommitted
- codex review -c
- codex review -h
- codex sandbox
- codex sandbox --cd
- codex sandbox --config
- codex sandbox --disable
- codex sandbox --enable
- codex sandbox --help
- codex sandbox --include-managed-config
- codex sandbox --permission-profile
- codex sandbox --profile
- codex sandbox --sandbox-state-disable-network
- codex sandbox --sandbox-state-json
- codex sandbox --sandbox-state-readable-root
- codex sandbox --transparent-tcp
- codex sandbox -C
- codex sandbox -P
- codex sandbox -c
- codex sandbox -h
- codex sandbox -p
- codex sandbox uninstall
- codex sandbox uninstall --config
- codex sandbox uninstall --disable
- codex sandbox uninstall --enable
- codex sandbox uninstall --help
- codex sandbox uninstall -c
- codex sandbox uninstall -h
- codex unarchive
- codex unarchive --add-dir
- codex unarchive --approve-for-me
- codex unarchive --cd
- codex unarchive --config
- codex unarchive --dangerously-bypass-approvals-and-sandbox
- codex unarchive --dangerously-bypass-hook-trust
- codex unarchive --disable
- codex unarchive --enable
- codex unarchive --help
- codex unarchive --image
- codex unarchive --local-provider
- codex unarchive --model
- codex unarchive --oss
- codex unarchive --profile
- codex unarchive --remote
- codex unarchive --remote-auth-token-env
- codex unarchive --sandbox
- codex unarchive --strict-config
- codex unarchive --worktree
- codex unarchive -C
- codex unarchive -c
- codex unarchive -h
- codex unarchive -i
- codex unarchive -m
- codex unarchive -p
- codex unarchive -s
- codex update
- codex update --config
- codex update --disable
- codex update --enable
- codex update --help
- codex update -c
- codex update -h
settings:
- agents
- allow_login_shell
- allow_symlinked_codex_home
- analytics
- approval_policy
- approvals_reviewer
- apps
- apps_mcp_product_sku
- audio
- auto_review
- background_terminal_max_timeout
- browser_use
- chatgpt_base_url
- check_for_update_on_startup
- cli_auth_credentials_store
- cloud
- code_mode
- compact_prompt
- computer_use
- daybreak
- default_permissions
- desktop
- developer_instructions
- disable_paste_burst
- experimental_compact_prompt_file
- experimental_realtime_start_instructions
- experimental_realtime_webrtc_call_base_url
- experimental_realtime_ws_backend_prompt
- experimental_realtime_ws_base_url
- experimental_realtime_ws_model
- experimental_realtime_ws_startup_context
- experimental_thread_store
- experimental_thread_store_endpoint
- experimental_use_unified_exec_tool
- features
- features.agent_message_board
- features.agent_message_board_mcp
- features.analytics_plan_history
- features.api_key_cyber_access_programs
- features.api_key_model_discovery
- features.app_server_websocket_compression
- features.apply_patch_streaming_events
- features.apps
- features.apps_early_resource_discovery
- features.artifact
- features.async_compaction
- features.async_compaction_root_only
- features.auth_elicitation
- features.background_paginated_rollout_migration
- features.bedrock_setup_wizard
- features.browser_annotation_api
- features.browser_use
- features.browser_use_external
- features.browser_use_full_cdp_access
- features.catalog_apps_instructions
- features.chronicle
- features.cli_daybreak
- features.cli_resume_account_check
- features.code_mode
- features.code_mode_all_tools_schema
- features.code_mode_host
- features.code_mode_host_output_truncation
- features.code_mode_interrupt
- features.code_mode_mcp_result_dedup
- features.code_mode_only
- features.code_mode_only_strict_3p_tools
- features.code_mode_prewarm
- features.code_mode_schema_composition
- features.code_mode_tool_search
- features.codex_apps_mcp_2026_07_28
- features.command_sessions_world_state
- features.compact_filesystem_context
- features.compaction_image_budget
- features.compress_skill_paths
- features.computer_use
- features.concurrent_reasoning_summaries
- features.config_tools
- features.connector_tool_result_passthrough
- features.content_item_kinds
- features.context_management
- features.credential_masking
- features.critical_path_timing
- features.current_time_reminder
- features.cwd_relative_turn_diffs
- features.daemon_auto_start
- features.daemon_updates
- features.daybreak_program_propagation
- features.default_mode_request_user_input
- features.defer_async_user_messaging
- features.defer_current_time_tool
- features.defer_environment_context
- features.defer_goal_tools
- features.defer_image_generation
- features.defer_mailbox_preemption
- features.deferred_executor
- features.deferred_tool_world_state
- features.enable_mcp_apps
- features.enable_request_compression
- features.exec_permission_approvals
- features.executed_tool_call_metadata
- features.executor_capability_discovery
- features.executor_capability_discovery_v2
- features.external_agent_memory_import
- features.fast_mode
- features.file_backed_tool_audio
- features.gateway_setup_wizard
- features.gcp_setup_wizard
- features.goals
- features.guardian_approval
- features.guardian_audio_transcription
- features.guardian_conversation_history_tools
- features.guardian_denial_reconsideration
- features.guardian_enhanced_node_repl_transcripts
- features.guardian_include_additional_context
- features.guardian_native_multi_agent_history
- features.guardian_nested_approval_context
- features.guardian_node_repl_transcript_images
- features.guardian_recorded_items
- features.guardian_reuse_parent_compaction
- features.guardian_root_handoff_context
- features.guardian_trust_orchestrator_connectors
- features.guardianv2
- features.guardianv2_decisions_comparison
- features.guardianv3
- features.guardianv3.shadow_enabled
- features.hide_model_catalog_in_context
- features.hooks
- features.image_generation
- features.image_generation_animation
- features.image_resize_notice
- features.in_app_browser
- features.in_app_chat
- features.in_app_dictation
- features.in_app_local_automation
- features.in_app_updates
- features.in_app_voice
- features.incremental_exec_tools
- features.incremental_tools
- features.incremental_tools_legacy
- features.incremental_tools_legacy_gcp
- features.instant_interrupt
- features.interrupt_on_cancel
- features.local_thread_store_compression
- features.login_shell_package_path
- features.mcp_2026_07_28
- features.mcp_connection_sharing
- features.mcp_lazy_stdio_startup
- features.mcp_oauth_refresh_coordination
- features.mcp_refresh_reason_telemetry
- features.mcp_shared_repl_cwd
- features.mcp_tool_list_changed
- features.memories
- features.mentions_v2
- features.model_catalog_in_context
- features.model_catalog_lookup
- features.multi_agent
- features.multi_agent_v2
- features.multi_agent_v2_dynamic_tools
- features.multi_env_copy_file
- features.multi_environment_mcp
- features.network_proxy
- features.non_prefixed_mcp_tool_names
- features.nonfatal_clock_read_errors
- features.omit_app_server_notification_media
- features.omit_skill_descriptions
- features.omit_tool_namespace_descriptions
- features.output_token_replay
- features.per_environment_context
- features.pets
- features.pets_creation
- features.plugin_sharing
- features.plugins
- features.powershell_shell_version
- features.prediction_preserve_parent_tools
- features.prefer_mxc
- features.prevent_idle_sleep
- features.psp
- features.realtime_frames_local
- features.reasoning_effort_override
- features.recommended_plugins
- features.remote_plugin
- features.request_permissions_tool
- features.respect_system_proxy
- features.restored_history_prewarm
- features.retain_client_developer_messages
- features.retain_client_tool_outputs
- features.rollout_budget
- features.runtime_agent_instances
- features.runtime_metrics
- features.safe_image_decoder
- features.secret_auth_storage
- features.send_message_to_user_async
- features.shell_snapshot
- features.shell_snapshot_v2
- features.shell_tool
- features.simplified_selection_hints
- features.skill_catalog_deltas
- features.skill_mcp_dependency_install
- features.skip_host_skill_discovery
- features.sleep_tool
- features.standalone_web_search
- features.statsig_gates
- features.step_model_switching
- features.subagent_default_context_limits
- features.subagent_thread_environments
- features.suppress_model_change_announcements
- features.system_proxy_fallback
- features.terminal_visualization_instructions
- features.token_budget
- features.tool_call_mcp_elicitation
- features.tool_suggest
- features.tui_dots
- features.tui_extensions_statusline
- features.tui_multi_backend
- features.tui_workspace
- features.ultrafast_mode
- features.unbounded_connection_retries
- features.unified_exec
- features.unified_exec_tty
- features.unified_image_budget
- features.untrusted_as_tool_output
- features.use_agent_identity
- features.use_legacy_landlock
- features.use_xaa
- features.utc_environment_date
- features.view_image
- features.wake_on_agent_messages
- features.web_search_cached
- features.web_search_indexed_default
- features.web_search_request
- features.windows_sandbox_service
- features.workspace_dependencies
- features.write_stdin_approval
- feedback
- file_opener
- forced_chatgpt_workspace_id
- forced_login_method
- ghost_snapshot
- goals
- hide_agent_reasoning
- history
- hooks
- include_apps_instructions
- include_collaboration_mode_instructions
- include_environment_context
- include_environment_context_time
- include_permissions_instructions
- instructions
- js_repl_node_module_dirs
- js_repl_node_path
- log_dir
- marketplaces
- mcp_enterprise_managed_auth
- mcp_oauth_callback_port
- mcp_oauth_callback_url
- mcp_oauth_credentials_store
- mcp_optional_startup_grace_ms
- mcp_servers
- memories
- model
- model_auto_compact_token_limit
- model_auto_compact_token_limit_scope
- model_catalog_json
- model_context_window
- model_instructions_file
- model_post_turn_compact_threshold_percent
- model_provider
- model_providers
- model_reasoning_effort
- model_reasoning_summary
- model_verbosity
- notice
- notify
- openai_base_url
- orchestrator
- oss_provider
- otel
- permissions
- personality
- plan_mode_reasoning_effort
- plugins
- profile
- profiles
- project_doc_fallback_filenames
- project_doc_max_bytes
- project_root_markers
- projects
- realtime
- responses
- responses_api_metadata
- review_model
- rollout_trace
- sandbox_mode
- sandbox_workspace_write
- service_tier
- shell_environment_policy
- show_raw_agent_reasoning
- skills
- sqlite_home
- suppress_unstable_features_warning
- thread_unload_delay_secs
- tool_output_token_limit
- tool_suggest
- tools
- tui
- web_search
- windows
new:
  /config: 0.177.4
  /daemon: 0.177.4
  /presets: 0.177.4
  /rc: 0.177.4
  /recap: 0.177.4
  /tui: 0.177.4
  /warnings: 0.177.4
  /worktree: 0.177.4
  --cloud: 0.177.4
  --env: 0.177.4
  --no-daemon: 0.177.4
  --worktree: 0.177.4
  codex agents --cloud: 0.177.4
  codex agents --env: 0.177.4
  codex agents --no-daemon: 0.177.4
  codex app-server --cloud-skills-snapshot: 0.177.4
  codex app-server --print-startup-config: 0.177.4
  codex app-server --startup-client-info: 0.177.4
  codex app-server --startup-oauth: 0.177.4
  codex app-server --startup-sign-out: 0.177.4
  codex app-server daemon update: 0.177.4
  codex archive --worktree: 0.177.4
  codex delete --worktree: 0.177.4
  codex doctor --network-only: 0.177.4
  codex exec --cloud: 0.177.4
  codex exec --cyber-access-program: 0.177.4
  codex exec --env: 0.177.4
  codex exec --remote: 0.177.4
  codex exec --remote-auth-token-env: 0.177.4
  codex exec --thread-source: 0.177.4
  codex exec --trust: 0.177.4
  codex exec --worktree: 0.177.4
  codex exec fork --cloud: 0.177.4
  codex exec fork --cyber-access-program: 0.177.4
  codex exec fork --env: 0.177.4
  codex exec fork --remote: 0.177.4
  codex exec fork --remote-auth-token-env: 0.177.4
  codex exec fork --thread-source: 0.177.4
  codex exec fork --trust: 0.177.4
  codex exec fork --worktree: 0.177.4
  codex exec resume --cloud: 0.177.4
  codex exec resume --cyber-access-program: 0.177.4
  codex exec resume --env: 0.177.4
  codex exec resume --remote: 0.177.4
  codex exec resume --remote-auth-token-env: 0.177.4
  codex exec resume --thread-source: 0.177.4
  codex exec resume --trust: 0.177.4
  codex exec resume --worktree: 0.177.4
  codex exec review --cloud: 0.177.4
  codex exec review --cyber-access-program: 0.177.4
  codex exec review --env: 0.177.4
  codex exec review --remote: 0.177.4
  codex exec review --remote-auth-token-env: 0.177.4
  codex exec review --thread-source: 0.177.4
  codex exec review --trust: 0.177.4
  codex exec review --worktree: 0.177.4
  codex exec-server --aws-profile: 0.177.4
  codex exec-server --aws-region: 0.177.4
  codex exec-server --aws-service: 0.177.4
  codex exec-server --aws-sigv4: 0.177.4
  codex exec-server --chatgpt-account-id: 0.177.4
  codex exec-server --chatgpt-token-stdin: 0.177.4
  codex exec-server --executor-credential-stdin: 0.177.4
  codex exec-server --linux-sandbox-pid-namespace: 0.177.4
  codex exec-server --linux-sandbox-transparent-tcp: 0.177.4
  codex exec-server --proxy-private-ips-via-upstream: 0.177.4
  codex exec-server --registration-bearer-stdin: 0.177.4
  codex exec-server --remote-transport: 0.177.4
  codex exec-server --tcp-upstream-proxy: 0.177.4
  codex exec-server --ws-audience: 0.177.4
  codex exec-server --ws-auth: 0.177.4
  codex exec-server --ws-issuer: 0.177.4
  codex exec-server --ws-max-clock-skew-seconds: 0.177.4
  codex exec-server --ws-shared-secret-file: 0.177.4
  codex exec-server --ws-token-file: 0.177.4
  codex exec-server --ws-token-sha256: 0.177.4
  codex exec-server forward --aws-profile: 0.177.4
  codex exec-server forward --aws-region: 0.177.4
  codex exec-server forward --aws-service: 0.177.4
  codex exec-server forward --aws-sigv4: 0.177.4
  codex exec-server forward --executor-credential-stdin: 0.177.4
  codex exec-server forward --linux-sandbox-pid-namespace: 0.177.4
  codex exec-server forward --linux-sandbox-transparent-tcp: 0.177.4
  codex exec-server forward --proxy-private-ips-via-upstream: 0.177.4
  codex exec-server forward --registration-bearer-stdin: 0.177.4
  codex exec-server forward --remote-transport: 0.177.4
  codex exec-server forward --tcp-upstream-proxy: 0.177.4
  codex fork --cloud: 0.177.4
  codex fork --env: 0.177.4
  codex fork --no-daemon: 0.177.4
  codex fork --worktree: 0.177.4
  codex mcp add --oauth-client-secret: 0.177.4
  codex mcp login --no-browser: 0.177.4
  codex migrate-nfs-db: 0.177.4
  codex migrate-nfs-db --config: 0.177.4
  codex migrate-nfs-db --disable: 0.177.4
  codex migrate-nfs-db --enable: 0.177.4
  codex migrate-nfs-db --help: 0.177.4
  codex migrate-nfs-db --staging-dir: 0.177.4
  codex migrate-nfs-db -c: 0.177.4
  codex migrate-nfs-db -h: 0.177.4
  codex queue --resume: 0.177.4
  codex remote-control --no-daemon: 0.177.4
  codex resume --cloud: 0.177.4
  codex resume --env: 0.177.4
  codex resume --no-daemon: 0.177.4
  codex resume --worktree: 0.177.4
  codex review --trust: 0.177.4
  codex sandbox --transparent-tcp: 0.177.4
  codex sandbox uninstall: 0.177.4
  codex sandbox uninstall --config: 0.177.4
  codex sandbox uninstall --disable: 0.177.4
  codex sandbox uninstall --enable: 0.177.4
  codex sandbox uninstall --help: 0.177.4
  codex sandbox uninstall -c: 0.177.4
  codex sandbox uninstall -h: 0.177.4
  codex unarchive --worktree: 0.177.4
  allow_symlinked_codex_home: 0.177.4
  browser_use: 0.177.4
  cloud: 0.177.4
  code_mode: 0.177.4
  computer_use: 0.177.4
  daybreak: 0.177.4
  features.agent_message_board: 0.177.4
  features.agent_message_board_mcp: 0.177.4
  features.analytics_plan_history: 0.177.4
  features.api_key_cyber_access_programs: 0.177.4
  features.api_key_model_discovery: 0.177.4
  features.app_server_websocket_compression: 0.177.4
  features.apps_early_resource_discovery: 0.177.4
  features.async_compaction: 0.177.4
  features.async_compaction_root_only: 0.177.4
  features.bedrock_setup_wizard: 0.177.4
  features.browser_annotation_api: 0.177.4
  features.catalog_apps_instructions: 0.177.4
  features.cli_daybreak: 0.177.4
  features.cli_resume_account_check: 0.177.4
  features.code_mode_all_tools_schema: 0.177.4
  features.code_mode_host_output_truncation: 0.177.4
  features.code_mode_mcp_result_dedup: 0.177.4
  features.code_mode_only_strict_3p_tools: 0.177.4
  features.code_mode_prewarm: 0.177.4
  features.code_mode_schema_composition: 0.177.4
  features.code_mode_tool_search: 0.177.4
  features.codex_apps_mcp_2026_07_28: 0.177.4
  features.command_sessions_world_state: 0.177.4
  features.compact_filesystem_context: 0.177.4
  features.compaction_image_budget: 0.177.4
  features.compress_skill_paths: 0.177.4
  features.config_tools: 0.177.4
  features.connector_tool_result_passthrough: 0.177.4
  features.content_item_kinds: 0.177.4
  features.context_management: 0.177.4
  features.credential_masking: 0.177.4
  features.critical_path_timing: 0.177.4
  features.daemon_auto_start: 0.177.4
  features.daemon_updates: 0.177.4
  features.daybreak_program_propagation: 0.177.4
  features.defer_async_user_messaging: 0.177.4
  features.defer_current_time_tool: 0.177.4
  features.defer_environment_context: 0.177.4
  features.defer_goal_tools: 0.177.4
  features.defer_image_generation: 0.177.4
  features.defer_mailbox_preemption: 0.177.4
  features.executor_capability_discovery_v2: 0.177.4
  features.file_backed_tool_audio: 0.177.4
  features.gateway_setup_wizard: 0.177.4
  features.gcp_setup_wizard: 0.177.4
  features.guardian_audio_transcription: 0.177.4
  features.guardian_conversation_history_tools: 0.177.4
  features.guardian_denial_reconsideration: 0.177.4
  features.guardian_include_additional_context: 0.177.4
  features.guardian_native_multi_agent_history: 0.177.4
  features.guardian_nested_approval_context: 0.177.4
  features.guardian_recorded_items: 0.177.4
  features.guardian_root_handoff_context: 0.177.4
  features.guardian_trust_orchestrator_connectors: 0.177.4
  features.guardianv2_decisions_comparison: 0.177.4
  features.guardianv3: 0.177.4
  features.guardianv3.shadow_enabled: 0.177.4
  features.hide_model_catalog_in_context: 0.177.4
  features.image_generation_animation: 0.177.4
  features.in_app_local_automation: 0.177.4
  features.in_app_voice: 0.177.4
  features.incremental_exec_tools: 0.177.4
  features.incremental_tools: 0.177.4
  features.incremental_tools_legacy: 0.177.4
  features.incremental_tools_legacy_gcp: 0.177.4
  features.instant_interrupt: 0.177.4
  features.interrupt_on_cancel: 0.177.4
  features.login_shell_package_path: 0.177.4
  features.mcp_connection_sharing: 0.177.4
  features.mcp_lazy_stdio_startup: 0.177.4
  features.mcp_oauth_refresh_coordination: 0.177.4
  features.mcp_refresh_reason_telemetry: 0.177.4
  features.mcp_shared_repl_cwd: 0.177.4
  features.mcp_tool_list_changed: 0.177.4
  features.model_catalog_in_context: 0.177.4
  features.model_catalog_lookup: 0.177.4
  features.multi_agent_v2_dynamic_tools: 0.177.4
  features.multi_env_copy_file: 0.177.4
  features.multi_environment_mcp: 0.177.4
  features.nonfatal_clock_read_errors: 0.177.4
  features.omit_app_server_notification_media: 0.177.4
  features.omit_skill_descriptions: 0.177.4
  features.omit_tool_namespace_descriptions: 0.177.4
  features.output_token_replay: 0.177.4
  features.per_environment_context: 0.177.4
  features.pets: 0.177.4
  features.pets_creation: 0.177.4
  features.powershell_shell_version: 0.177.4
  features.prediction_preserve_parent_tools: 0.177.4
  features.prefer_mxc: 0.177.4
  features.realtime_frames_local: 0.177.4
  features.reasoning_effort_override: 0.177.4
  features.restored_history_prewarm: 0.177.4
  features.retain_client_tool_outputs: 0.177.4
  features.runtime_agent_instances: 0.177.4
  features.safe_image_decoder: 0.177.4
  features.send_message_to_user_async: 0.177.4
  features.shell_snapshot_v2: 0.177.4
  features.simplified_selection_hints: 0.177.4
  features.skill_catalog_deltas: 0.177.4
  features.skip_host_skill_discovery: 0.177.4
  features.sleep_tool: 0.177.4
  features.statsig_gates: 0.177.4
  features.step_model_switching: 0.177.4
  features.subagent_default_context_limits: 0.177.4
  features.subagent_thread_environments: 0.177.4
  features.suppress_model_change_announcements: 0.177.4
  features.system_proxy_fallback: 0.177.4
  features.tui_dots: 0.177.4
  features.tui_extensions_statusline: 0.177.4
  features.tui_multi_backend: 0.177.4
  features.tui_workspace: 0.177.4
  features.ultrafast_mode: 0.177.4
  features.unified_exec_tty: 0.177.4
  features.untrusted_as_tool_output: 0.177.4
  features.use_xaa: 0.177.4
  features.utc_environment_date: 0.177.4
  features.wake_on_agent_messages: 0.177.4
  features.web_search_indexed_default: 0.177.4
  features.windows_sandbox_service: 0.177.4
  features.write_stdin_approval: 0.177.4
  include_environment_context_time: 0.177.4
  mcp_enterprise_managed_auth: 0.177.4
  mcp_optional_startup_grace_ms: 0.177.4
  model_post_turn_compact_threshold_percent: 0.177.4
  responses: 0.177.4
  rollout_trace: 0.177.4
  thread_unload_delay_secs: 0.177.4
