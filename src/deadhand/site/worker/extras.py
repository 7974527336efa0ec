"""The answers that the server gives by itself, without the rooms."""

from deadhand.rooms.states import Data


def qr_code(text: str) -> Data:
    import segno

    return {"image": segno.make_qr(text, error="m").svg_data_uri(scale=6, light="#fff")}
