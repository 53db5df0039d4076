# Copy this to config.yml in lichess-bot's folder, then fill in the token and engine.dir.
token: "YOUR_BOT_ACCOUNT_TOKEN"
url: "https://lichess.org/"

engine:
  dir: "/path/to/snail/dist"
  name: "snail.js"
  interpreter: "node"
  protocol: "uci"
  ponder: true
  uci_options:
    Hash: 256
    Threads: 1
    Move Overhead: 100
    UCI_ShowWDL: true
    # SyzygyPath: "/path/to/syzygy"

abort_time: 30
move_overhead: 1000

challenge:
  concurrency: 1
  accept_bot: true
  variants:
    - standard
    - chess960
    - fromPosition
  time_controls:
    - bullet
    - blitz
    - rapid
    - classical
  modes:
    - casual
    - rated
