"""An https site behind a real nginx, configured as docs/hosting.md says."""

import re
import shutil
import socket
import ssl
import subprocess

import httpx
import pytest

from tests.iridium_site.hosting.test_backup import new_table, roll
from tests.support.server import PASSWORD, ROOT, free_port, wait_until

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 1"
    " -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def site(make_server, tmp_path):
    """A server whose clients go through the proxy. `direct` is its own address."""
    if not shutil.which("nginx"):
        pytest.skip("No nginx on PATH. Install it to test the site behind a proxy.")
    port = free_port()
    server = make_server("--workers", "2", IRIDIUM_URL=f"https://127.0.0.1:{port}").start()
    location = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
    location = location.replace(":8000", f":{server.port}")
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, location=location))
    subprocess.run(CERTIFICATE.split(), cwd=tmp_path, check=True, capture_output=True)
    with subprocess.Popen(["nginx", "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]) as nginx:
        try:
            wait_until(lambda: is_listening(port), "nginx to start", timeout=30)
            server.direct, server.url = server.url, server.env["IRIDIUM_URL"]
            server.verify = ssl.create_default_context(cafile=tmp_path / "cert.pem")
            yield server
        finally:
            nginx.terminate()


def client_at(address, server, url=None):
    transport = httpx.HTTPTransport(local_address=address, verify=server.verify)
    return httpx.Client(base_url=url or server.url, transport=transport, timeout=60)


def sign_in(server, address, password, claims_to_be):
    with client_at(address, server) as client:
        client.get("/accounts/login/")
        form = {"login": "alice", "password": password, "csrfmiddlewaretoken": client.cookies["csrftoken"]}
        headers = {"Origin": server.url, "X-Forwarded-For": claims_to_be}
        return client.post("/accounts/login/", data=form, headers=headers)


def guess_five_times(server, address):
    for number in range(5):
        assert "don&#x27;t match" in sign_in(server, address, "wrong", f"127.0.1.{number}").text


def test_rolls_arrive_live_through_the_proxy(site):
    # First, since signing in by a password link revokes the user's tokens.
    browser = site.session("Źdźbło 龍")
    gm, table = new_table(site)
    with browser.stream("GET", f"/{table}/stream/") as stream:
        lines = stream.iter_lines()
        assert "event: ready" in lines
        roll(gm, table)
        assert "rolls 3d6" in next(line for line in lines if '"seq":2' in line)


@pytest.mark.slow
def test_limits_count_the_real_address_and_cookies_are_secure(site):
    site.session("alice")
    guess_five_times(site, "127.0.0.2")
    assert "Too many wrong passwords" in sign_in(site, "127.0.0.2", PASSWORD, "127.0.0.3").text

    welcome = sign_in(site, "127.0.0.3", PASSWORD, "127.0.0.2")
    assert welcome.status_code == 302
    assert all("Secure" in cookie for cookie in welcome.headers.get_list("Set-Cookie"))
    assert welcome.headers["Strict-Transport-Security"] == "max-age=31536000"

    with client_at("127.0.0.2", site, site.direct) as stranger:
        reply = stranger.get("/accounts/login/", headers={"X-Forwarded-Proto": "https"})
    assert (reply.status_code, reply.headers["Location"]) == (301, f"{site.url}/accounts/login/")


@pytest.mark.slow
def test_without_a_proxy_nobody_can_claim_an_address_and_limits_outlast_the_process(server):
    server.session("alice")
    guess_five_times(server, "127.0.0.1")
    assert "Too many wrong passwords" in sign_in(server.restart(), "127.0.0.1", PASSWORD, "127.0.0.9").text
