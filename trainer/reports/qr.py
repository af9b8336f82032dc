"""A link as a QR code on a page."""

from markupsafe import Markup


def qr_picture(link: str, title: str) -> Markup:
    import segno

    return Markup(segno.make(link, error="M").svg_inline(omitsize=True, border=2, light="#fff", title=title))
