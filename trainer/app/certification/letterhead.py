"""The logo and the contact details on a school's signed certificates."""

import base64

from trainer.app.school import School
from trainer.base.errors import require
from trainer.base.language import _
from trainer.records.school import settings
from trainer.reports.statement import Letterhead

MOST_LOGO_BYTES = 200 * 1024
_LOGO, _CONTACT = "logo", "contact"
_TYPES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg"}


def of_school(school: School) -> Letterhead:
    return Letterhead(*(settings.setting(school.store, name) or "" for name in (_LOGO, _CONTACT)))


def set_contact(school: School, contact: str) -> None:
    settings.set_setting(school.store, _CONTACT, contact)


def set_logo(school: School, picture: bytes) -> None:
    """Set the logo, or with no picture, take it away."""
    kind = next((kind for start, kind in _TYPES.items() if picture.startswith(start)), "")
    fits = kind and len(picture) <= MOST_LOGO_BYTES
    require(
        fits or not picture, _("A logo is a PNG or JPEG file of up to {size} KB.").format(size=MOST_LOGO_BYTES // 1024)
    )
    in_lines = base64.encodebytes(picture).decode()  # since no stored line may be very long
    settings.set_setting(school.store, _LOGO, f"data:image/{kind};base64,{in_lines}" if picture else "")
