import io
import re

import matplotlib.style
import pytest
from matplotlib.figure import Figure

from build_deck.figures.saving import SHORTCUTS, save_svg
from build_deck.figures.scripts import STYLE


def labelled(fig):
    axes = fig.subplots()
    axes.plot([0, 1e7], [3, 4], label=r"$\hat y$")
    axes.set(title="Loss\nby step", xlabel="step", ylabel=r"$\sum_i x_i$")
    axes.legend()


def shared(fig):
    upper, lower = fig.subplots(2, sharex=True)
    upper.semilogy([1, 1000])
    upper.twinx().plot([5, 2])
    lower.secondary_xaxis("top", functions=(lambda x: 2 * x, lambda x: x / 2))
    fig.align_ylabels()
    fig.suptitle("step", weight="bold")


def square_with_colorbar(fig):
    axes = fig.subplots()
    fig.colorbar(axes.imshow([[1, 2], [3, 4]]))
    axes.scatter([0, 1], [0, 1], rasterized=True)
    axes.inset_axes((0.6, 0.6, 0.3, 0.3))


def curved(fig):
    fig.add_subplot(121, projection="polar").plot([0, 1])
    fig.add_subplot(122, projection="3d").plot([0, 1], [0, 1], [0, 1])


def in_another_font(fig):
    matplotlib.rcParams.update({"font.family": "serif", "mathtext.default": "regular"})
    labelled(fig)


def cropped(fig):
    matplotlib.rcParams["savefig.bbox"] = "tight"
    labelled(fig)


def saved(draw, save):
    with matplotlib.style.context(["default", STYLE]):
        figure, svg = Figure(), io.StringIO()
        draw(figure)
        save(figure, svg, metadata={"Date": None})
    return re.sub(r"\b[mp][0-9a-f]{10}\b", "a hash of unrounded numbers", svg.getvalue())


@pytest.mark.parametrize(
    "draw", [labelled, shared, square_with_colorbar, curved, in_another_font, cropped]
)
def test_the_shortcuts_leave_the_picture_as_matplotlib_makes_it(draw):
    saved(labelled, save_svg)  # what is remembered of one figure must not spoil the next
    plain = saved(draw, lambda figure, *svg, **more: figure.savefig(*svg, format="svg", **more))
    assert saved(draw, save_svg) == plain


def test_matplotlib_has_every_method_that_a_shortcut_replaces():
    assert [name for owner, name, _ in SHORTCUTS if name not in vars(owner)] == []
