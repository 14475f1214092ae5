"""What is kept on disk between runs: settings, saves and replays."""
