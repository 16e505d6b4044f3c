engines:
  godot:
    # With a display of your own, leave out xvfb-run and its -a.
    command: [xvfb-run, -a, godot3, --path, game, --audio-driver, Dummy, --fixed-fps, "30"]
    switches: [coyote-time]
    timeout: 5min
