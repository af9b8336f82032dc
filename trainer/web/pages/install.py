"""What a phone needs to put the trainer on its home screen, and what tells a proxy that it is up."""

from flask import Blueprint, Response, current_app, jsonify, render_template, url_for

from trainer.base.language import _
from trainer.web import visitor

blueprint = Blueprint("install", __name__)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": url_for("static", filename=f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    response = jsonify(
        name=_("Baccarat trainer"),
        short_name=_("Baccarat"),
        start_url="/",
        display="standalone",
        background_color="#0b2a20",
        theme_color="#0b2a20",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """From the top, since a worker looks after only the paths below its own."""
    return current_app.send_static_file("service-worker.js")


@blueprint.get("/offline")
def offline() -> str:
    return render_template("offline.html")


@blueprint.get("/health")
def health() -> Response:
    visitor.school().check_health()
    return jsonify(ok=True)
