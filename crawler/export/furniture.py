"""Pictures of furniture, by id, in the square of a sign."""

from crawler.export.svg import box, disc, letters, path

_CASK = "M-2.3-3.8h4.6q2 3.8 0 7.6h-4.6q-2-3.8 0-7.6z"
_WAVES = path("".join(f"M-4.5 {y}q1.12-1.5 2.25 0t2.25 0t2.25 0t2.25 0" for y in (-3.3, 0, 3.3)))
PICTURES = {
    "pillar": disc(3.2, "#888"),
    "statue": path("M-3 4.2h6v-1.7h-6zM-1.2 2.5l-1-3.8h4.4l-1 3.8z", "#bbb") + disc(1.3, "#bbb", y=-3),
    "shelves": box(8, 8) + path("M-4-1.3h8M-4 1.3h8M-1.5-4v2.7M1.5-1.3v2.6M-.5 1.3v2.7"),
    "table": box(8.4, 6) + box(5.8, 3.4),
    "chest": path("M-4 3v-4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v4zM-4-.3h8", "#fff") + box(1.2, 1.8, "#000"),
    "barrel": path(_CASK + "M-3-1.6h6M-3 1.6h6", "#fff"),
    "tomb": path("M-1.5-4.3h3l1.6 2.6l-1.4 6h-3.4l-1.4-6zM0-2.6v4.4M-1.3-1.2h2.6", "#fff"),
    "altar": path("M-4.2-2.6h8.4v1.8h-8.4zM-2.8-.8h5.6v4h-5.6z", "#fff") + disc(0.6, "#000", y=1.2),
    "rack": path("M-4 2h8M-4 3.8h8M-2.5-4v7.8M0-4v7.8M2.5-4v7.8"),
    "cot": box(5.4, 8.4) + path("M-2.7-1.2h5.4M-1.3-2.7h2.6"),
    "brazier": path("M-3.5 .5h7q-.5 3.3-3.5 3.3t-3.5-3.3zM0-4.3q3.5 3.8 0 4q-3-.3 0-4z", "#fff"),
    "melt": box(10, 10, "#aaa") + _WAVES,
    "chasm": path("M-5-5h10v10h-10z", "#222"),
    "gong": path("M-4 4v-8h8v8M0-4v1.5") + disc(2.7, y=0.3) + disc(0.7, "#000", y=0.3),
    "clock": disc(3.9) + path("M0-2.6v2.6l1.8 1.2"),
    "font": path("M-3.8-2.8h7.6q0 3.3-3 3.6v2h1.8v1.2h-5.2v-1.2h1.8v-2q-3-.3-3-3.6z", "#fff"),
    "keg": path(_CASK, "#000") + letters("!", 7, "#fff"),
    "banner": path("M-3 4.3v-8.6") + path("M-3-3.8h7l-2 2l2 2h-7z", "#888"),
    "bell": path("M-4 2.8q1.5-1 1.5-4a2.5 2.5 0 0 1 5 0q0 3 1.5 4z", "#bbb") + disc(0.7, "#000", y=3.6),
    "urn": path("M-2-3.8h4l-.8 1.4q4 1.8 .3 6.2h-3q-3.7-4.4 .3-6.2z", "#fff"),
    "stakes": path("M-3.5-3.5l7 7M3.5-3.5l-7 7M0-4v8"),
    "reeds": path("M0 4v-8M-1.2 4q0-4-2.6-6M1.2 4q0-4 2.6-6"),
    "toadstool": box(2, 7) + path("M-4 0a4 4 0 0 1 8 0z", "#bbb"),
    "comb": path("M-2-3.5h4l2 3.5l-2 3.5h-4l-2-3.5z", "#bbb"),
    "water": _WAVES,
}
