# The search also reads each phrase on the right as the words on the left, in pages and questions alike.
# The very words still count. Case, hyphens and endings such as -s, -ed and -ing do not matter.
# The longest phrase wins, so a phrase that is listed under itself keeps a shorter one from misreading it.
# A phrase under two meanings has both.

# Moves
compact: [compress, condense, summarise, recompact, squash, squeeze, shorten, trim, prune, free up]
auto: [automatic, automatically, automate, unprompted, without asking]
auto compact: [autocompact, autocompress, compacts by itself, compacts on its own]
clear: [
  reset, wipe, start over, start fresh, start afresh, start again, begin again, from scratch, clean slate,
  blank slate, fresh start,
]
fork: [branch, clone, duplicate, split, split off, spin off, diverge]
git branch: [git branch, wrong branch, main branch, feature branch]
rewind: [rewound, backtrack, go back, going back, went back, step back, jump back, checkpoint, time travel]
checkpoint: [checkpoint, snapshot, restore point, save point, savepoint]
esc: [escape]
double esc: [esc esc, esc twice, escape twice, double escape, double tap esc, double press esc]
undo: [
  revert, roll back, rolled back, rollback, undone, undid, reverse, restore, recover, get back, bring back,
  get it back, get them back, ctrl z, retrieve, rescue, salvage,
]
undo clear: [unclear]
undo compact: [uncompact, decompact]
resume: [reopen, pick up where, left off, reconnect, reattach]
continue: [carry on, go on, keep going, proceed]
subagent: [
  sub-agent, child agent, worker, task tool, agent tool, spawned agent, helper, helper agent, teammate,
  custom agent, background agent, explore agent,
]
delegate: [offload, hand work, farm out, dispatch, outsource]
handover: [handoff, hand off, hand over, carry over, transfer, handover file, migrate]
merge: [combine, fold back, merge back]
queue: [enqueue, line up, type ahead, typed ahead, pending, schedule, defer, stack up]
steer: [redirect, nudge, interject, course correct, change direction]
interrupt: [derail, cut off, cut in, butt in, disrupt, disturb]
export: [dump, download]
rename: [retitle]
name: [title, label]

# Things
agent: [ai, assistant, bot, llm]
session: [conversation, chat, thread, convo, discussion]
context: [context window]
context room: [room, space, headroom, capacity]
message: [prompt, msg]
system prompt: [system prompt]
summary: [recap, synopsis, digest]
cache: [prompt cache]
cache miss: [
  cache bust, bust the cache, cache invalidation, invalidate the cache, breaks the cache, uncached, recache,
  re-cache, cache rebuild, cache rebuilt,
]
cache write: [cache creation]
lifetime: [ttl, time to live, duration]
rule: [instruction, directive, guideline, constraint, convention, preference, coding style, coding standard]
rule file: [instruction file, memory file]
command: [slash command]
shell: [bash, powershell, zsh, shell command, bash command]
background job: [
  background job, background command, background task, background process, background shell, dev server,
  running shell, running process, watcher, daemon,
]
todo: [to-do, checklist, task list, todo list, todowrite]
status line: [statusline, status bar, statusbar, footer, bottom bar]
meter: [indicator, gauge, counter]
percent: [percentage, pct]
threshold: [trigger point, level, cutoff]
reply: [answer, response, respond]
size: [length]
edit: [change, modify, modification]
folder: [directory, dir, cwd]
subfolder: [subdirectory, nested folder]
repository: [repo, codebase]
image: [screenshot, picture, photo, attachment]
transcript: [jsonl, session file, session log, rollout]
setting: [config, configure, configuration, configurable, customise, option, adjust]
variable: [env var, environment variable]
headless: [non-interactive, noninteractive, print mode, sdk, pipeline]
parent: [main session, main conversation, main chat, main agent, main thread, main context, orchestrator]
subscription: [max plan, pro plan, plus plan, max 5x, max 20x]
model: [opus, sonnet, haiku]
computer: [laptop, machine, pc, mac, device]
colleague: [coworker, co-worker, team member]
secret: [password, credential, api key]
approach: [idea, alternative, variant, solution]
1m: [one million, 1 million, million, extended context]
5 minutes: [five minutes, 5m, 5 min]
1 hour: [one hour, an hour, 1h]
5 hour: [five-hour, 5h]

# Cost
cost: [
  price, pricey, pricier, expensive, pay, paid, bill, charge, spend, spent, money, costly, dollar, fee,
]
usage: [quota, allowance, consumption, credits, budget]
usage hit limit: [usage limit reached, weekly limit reached, session limit reached, hour limit reached]
usage limit: [rate limit, weekly limit, session limit, daily limit]
limit: [cap, maximum, ceiling]
use: [used, using]
use drain: [consume, burn, burnt, eat, ate, eaten, drain, waste, use up, used up, deplete, exhaust, chew, hog]
hit limit: [limit reached, limit exceeded, reached the limit, reached my limit, over the limit, out of quota]
run out: [run out, ran out, deplete, exhaust, maxed out, max out]
cheaper: [cheap, cheapest, less expensive, save money, save tokens, fewer tokens]
spike: [jump, surge, shot up, skyrocket]
idle: [
  away, inactive, inactivity, overnight, all night, lunch, coffee, afk, a break, next morning, weekend,
  leave it open, left it open,
]
expire: [expiry, expiration, lapse, go cold, goes cold]

# What happens
lose: [lost, loss, gone, vanish, disappear, drop, discard, missing, can't find, cannot find, thrown away]
forget: [
  forgot, forgotten, forgetful, amnesia, no idea, no clue, no longer knows, does not remember,
  doesn't remember, can't remember, doesn't know, memory loss, lose track, lost track,
]
keep: [kept, preserve, retain, survive, persist, persistent, persistence]
remember: [recall, still knows]
ignore: [
  not listen, doesn't listen, won't listen, not obey, defy, disregard, disobey, violate, not follow,
  doesn't follow, don't follow, won't follow, not respect, no longer follows, stops following, not honour,
  overlook, no effect,
]
delete: [erase, wipe, remove, purge, destroy, get rid of, trash, nuke]
overwrite: [overwrote, overwritten, clobber, stomp, collide, clash, conflict, step on, trample]
fail: [failure, broken, not work, doesn't work, won't work, does nothing, no effect, nothing happens]
break: [broke, mess up, screw up, ruin, wreck, botch]
crash: [reboot, power cut, power outage, died, blue screen]
stuck: [hang, hung, freeze, froze, frozen, stall, unresponsive, spinning]
slow: [sluggish, laggy, takes forever, taking forever, takes ages, taking ages]
stop: [kill, terminate, halt, die, died, quit]
cancel: [abort, take back, unsend, withdraw, retract]
trigger: [fire, kick in, invoke, initiate]
start: [begin, began, launch, spawn, startup]
run: [ran, execute]
send: [sent, deliver, submit]
see: [view, show, display, visible, inspect, preview, look at, visibility, monitor]
tell: [told]
say: [said]
write: [wrote, written]
give: [gave, given]
order: [reorder, rearrange, ordering, fifo, lifo]
fill: [bloat, flood, pollute, clutter, overflow, blow up, blew up, clog]
inherit: [pass down, propagate]
follow: [obey, adhere, comply, respect]
followup: [follow up]
finish: [complete, completion, done]
repeat: [
  redo, redoes, re-do, again and again, over and over, repeatedly, constantly, endlessly, nonstop, loop,
  in circles, keeps coming back, keeps happening, keeps doing, keeps making, recurring,
]
reload: [re-read, reread, re-load, refresh, read again]
inject: [re-inject, reinject, put back]
switch: [swap]
raise: [increase, extend, enlarge]
lower: [reduce, decrease, shrink]
disable: [turn off, turned off, turn it off, switch off, opt out, deactivate]
enable: [turn on, turned on, turn it on, switch on, activate]
prevent: [avoid]
warn: [notify, notification, alert, remind, reminder, heads up]
approve: [approval, consent, confirm, confirmation]
forbid: [forbidden, prohibit, deny, disallow, ban]
worse: [
  degrade, degradation, dumber, dumb, stupid, stupider, deteriorate, context rot, confused, hallucinate,
  sloppy, lazy, nonsense,
]

# How and when
not: [
  never, "no", cannot, can't, cant, won't, wont, doesn't, doesnt, didn't, didnt, don't, dont, isn't, isnt,
  aren't, wasn't, hasn't, couldn't, no longer, unable, refuse,
]
accident: [accidental, accidentally, by mistake, mistakenly, unintentionally, oops, didn't mean to]
premature early: [too early, too soon, prematurely]
early: [earlier, sooner]
latest: [most recent, newest]
previous: [prior, older, past, yesterday]
large: [big, bigger, biggest, larger, huge, massive, enormous, oversized, giant]
small: [smaller, shorter, tiny]
fast: [faster, quickly, rapid, rapidly]
immediately: [at once, right away, instantly, straight away, right after]
new: [fresh, brand new]
part: [partial, partially, selective, selectively, portion]
parallel: [concurrent, concurrently, simultaneous, simultaneously, at the same time, side by side]
sequence: [sequential, sequentially, one after another, one after the other, one by one, one at a time]
several: [multiple]
itself: [by itself, on its own, self, autonomously, programmatic, programmatically]
manual: [manually, by hand]
permanent: [permanently, for good, forever]
busy: [
  mid-turn, during a turn, while working, while it works, while it is working, while it's working,
  while its working, while running, while it runs, while it is running, while it's running, while its running,
  while it's thinking, while its thinking, still working, still going, mid-answer, mid-reply, mid-response,
  in progress,
]
mid task: [in the middle, middle of a task, middle of work, midway, halfway]
wrong: [incorrect, inaccurate, mismatch, misleading, inconsistent, disagree]
difference: [versus, vs, differ]
