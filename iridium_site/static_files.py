"""Static files, compressed as they are sent. WhiteNoise alone does that only after a collectstatic."""

from typing import Any

from django.http import HttpRequest
from django.views.decorators.gzip import gzip_page
from whitenoise.middleware import WhiteNoiseMiddleware

TEXT = (".css", ".js", ".json", ".svg")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> Any:
        # Compressing weakens the ETag, and WhiteNoise knows only the strong one.
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
        response = WhiteNoiseMiddleware.serve(static_file, request)
        whole_text = response.status_code == 200 and request.method == "GET" and request.path.endswith(TEXT)
        return gzip_page(lambda request: response)(request) if whole_text else response
