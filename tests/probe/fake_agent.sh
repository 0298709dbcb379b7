#!/bin/bash
# A tiny agent that looks enough like Claude Code for its adapter. The file beside it says how it behaves:
# one that "forgets" makes each move, and any other only shows it on the screen.
behaviour=$(cat "$(dirname "$0")/behaviour")
[ "$behaviour" = crashes ] && exit 1
stty -echo kill undef
transcript="" history="" draft="" last="" session=1

ask_model() {
  local metadata='{"user_id": "{\"session_id\": '$session'}"}'
  local body="{\"model\": \"m\", \"tools\": [{}], \"metadata\": $metadata, \"messages\": [{\"content\": \"$history\"}]}"
  exec 3<>"/dev/tcp/127.0.0.1/${ANTHROPIC_BASE_URL##*:}"
  printf 'POST /v1/messages HTTP/1.0\r\nContent-Length: %d\r\n\r\n%s' "${#body}" "$body" >&3
  grep -o 'REPLY-[0-9]*-END' <&3
}

rewind() {
  printf '\e[2J\e[H❯ (current)\n  ❯ %s\n' "$last"
  read -r
  printf '❯ 1. Restore conversation\n'
  read -r
  [ "$behaviour" = forgets ] && history=${history% "$last"*}
}

while true; do
  printf '\e[2J\e[H%s\n───\n❯ %s\n───\n' "$transcript" "$draft"
  IFS= read -rn1 key || exit
  if [ "$key" = $'\x15' ]; then
    : # Ctrl+U erases the draft
  elif [ -n "$key" ]; then
    draft+=$key
    continue
  elif [ "$draft" = /clear ]; then
    transcript=""
    [ "$behaviour" = forgets ] && history=""
  elif [ "$draft" = /branch ]; then
    transcript+=" Branched session"
    [ "$behaviour" = forgets ] && ((session++))
  elif [ "$draft" = /rewind ]; then
    rewind
    draft=$last
    continue
  else
    last=$draft history+=" $draft"
    reply=$(ask_model)
    history+=" $reply" transcript+=" $draft $reply"
  fi
  draft=""
done
