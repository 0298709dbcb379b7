#!/bin/bash
# A tiny agent with a menu, help and settings, shaped like Claude Code's. The file beside it sets the variables.
commands=(clear compact fork help rewind status) setting=autoSave fault=""
source "$(dirname "$0")/variables"
[ "$fault" = crashes ] && exit 1

case "$1" in
  --help)
    printf 'Usage: claude\n\nOptions:\n  -h, --help  Unlike --other, help\n'
    [ "$fault" = short-help ] || printf '  --version  The version\n\nCommands:\n  resume [id]  Go on\n'
    exit ;;
  resume)
    printf 'Usage: claude resume\n\nOptions:\n  --last  The latest\n'
    exit ;;
  --print)
    keys="\\\"$setting\\\": {\\\"description\\\": \\\"VENDOR-WORDS\\\"}"
    [ "$fault" = no-settings ] && keys=""
    body="{\"model\": \"m\", \"messages\": [{\"content\": \"Full Settings JSON Schema {\\\"properties\\\": {$keys}}\"}]}"
    exec 3<>"/dev/tcp/127.0.0.1/${ANTHROPIC_BASE_URL##*:}"
    printf 'POST /v1/messages HTTP/1.0\r\nContent-Length: %d\r\n\r\n%s' "${#body}" "$body" >&3
    cat <&3
    exit ;;
esac

stty -echo
count=${#commands[@]} cursor=0 top=0 menu="" stride=1
[ "$fault" = skips-rows ] && stride=3
while true; do
  printf '\e[2J\e[H%s───\n❯ \n───\n' "$menu"
  IFS= read -rn1 key || exit
  # An arrow key ends in A for up, and in B for down.
  [ "$key" = A ] && cursor=$(((cursor + count - 1) % count))
  [ "$key" = B ] && cursor=$((cursor == count - 1 ? 0 : cursor + stride))
  top=$((cursor > 1 ? cursor - 1 : 0))
  menu="$(printf '    /%s  VENDOR-WORDS\n' "${commands[@]:top:2}")"$'\n'
done
