"""Readers for tags, entities, images and line ends."""

import re
from html import escape
from urllib.parse import unquote

from build_deck.markup import obsidian, tags, targets
from build_deck.markup.atoms import Tag
from build_deck.markup.inline import links, pictures
from build_deck.markup.inline.run import Run


def read_angle_bracket(run: Run, found: re.Match[str]) -> int:
    start = found.start()
    if tag := tags.harmless_tag(run.text, start):
        name, closes, line = tag[2].lower(), bool(tag[1]), run.line(start)
        if name == "img":
            if not (image := pictures.html_image(tag, line)):
                return run.plain(found)
            run.add(image)
        else:
            if name in ("code", "pre"):
                run.code_depth = max(run.code_depth + (-1 if closes else 1), 0)
            # People centre a heading with a <center> that they never close.
            centres = start == 0 and name == "center"
            is_certain = centres or (run.is_html and name in tags.BLOCK_TAGS)
            run.add(Tag(name, tag[0], closes, line, is_certain))
        return tag.end()
    if frame := pictures.framed_address(run.text, start):
        run.hold(links.self_link(frame[0]))
        return frame[1]
    if (link := links.AUTOLINK.match(run.text, start)) and links.is_safe(link[1]):
        run.hold(links.self_link(link[1]))
        return link.end()
    return run.plain(found)


def read_entity(run: Run, found: re.Match[str]) -> int:
    entity = targets.ENTITY.match(found[0])
    if not entity or (character := targets.character_of(entity)) == found[0]:
        return run.plain(found)
    run.hold(escape(character, quote=False))
    return found.end()


def read_image(run: Run, found: re.Match[str]) -> int:
    context, line = run.context, run.line(found.start())
    wiki = obsidian.WIKI_LINK.match(run.text, found.start() + 1)
    if wiki and not run.text.startswith("(", wiki.end()):
        image, end, note = pictures.wiki_image(wiki, line), wiki.end(), wiki[1]
    elif read := pictures.markdown_image(
        run.text, found.start(), line, context.references, context.in_vault
    ):
        image, end = read
        note = unquote(image.source) if obsidian.NOTE_PATH.fullmatch(image.source) else ""
    else:
        run.pieces.append("!")
        return found.start() + 1
    if note and (embedded := context.embed(note, line)) is not None:
        run.hold(embedded)
    elif pictures.VIDEO_SITE.match(image.source):
        run.hold(links.self_link(image.source))
    else:
        run.add(image)
    return end


def read_video(run: Run, found: re.Match[str]) -> int:
    run.hold(links.self_link(found[0][:-2].split()[-1]))
    return found.end()


def read_line_end(run: Run, found: re.Match[str]) -> int:
    before = run.pieces[-1]
    run.pieces[-1] = before.rstrip(" \t")
    has_broken = found.start() - len(before) == run.display_end and not before.strip()
    has_broken |= run.text.endswith(("\\", "<br>", "<br/>", "<br />"), 0, found.start())
    if before.endswith("  ") or (run.context.breaks_lines and not has_broken):
        run.pieces.append(" ")
        run.hold("<br>")
    run.pieces.append("\n")
    run.line_starts.append(found.end())
    return found.end()


def read_card_tag(run: Run, found: re.Match[str]) -> int:
    return found.end() if run.context.in_vault else run.plain(found)
