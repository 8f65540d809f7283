"""How the tests and the benchmarks set up the system's Chromium."""

NAMES = ("chromium", "chromium-browser", "google-chrome")
# A name for this machine that, unlike localhost, gives a page no secure context.
HOME_NETWORK = "game-table.test"
ARGUMENTS = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 800}}
