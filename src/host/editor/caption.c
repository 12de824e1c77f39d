#include "host/editor/caption.h"

#include "core/words.h"
#include "host/editor/map.h"
#include "machine/ui/ui.h"

#include <stdio.h>

enum {
    BOX_HEIGHT = 94
};

void caption_begin(Editor *editor, CaptionField field, int saying)
{
    const Stage *stage = editor_stage(editor);
    CaptionBox *caption = &editor->caption;
    if (field == CAPTION_SAYING && saying == NO_ENTRY && stage->saying_count == STAGE_SAYINGS_MAX) {
        editor_say(editor,
                   "the stage has all the say lines it can hold; right-click one to delete");
        return;
    }
    *caption = (CaptionBox){field, saying, {.tick = map_snap(editor->from_tick, MAP_STEP_TICKS)}};
    if (field != CAPTION_SAYING)
        snprintf(caption->typed.text, sizeof caption->typed.text, "%s",
                 field == CAPTION_TITLE ? stage->title : stage->hint);
    else if (saying != NO_ENTRY)
        caption->typed = stage->sayings[saying];
}

void caption_end(Editor *editor)
{
    CaptionBox *caption = &editor->caption;
    Document *document = &editor->document;
    Saying kept = caption->typed;
    Words text = words_trimmed((Words){caption->typed.text, (int)strlen(caption->typed.text)});
    snprintf(kept.text, sizeof kept.text, "%.*s", text.length, text.start);
    bool accepted = caption->field == CAPTION_TITLE ? document_set_title(document, kept.text)
                    : caption->field == CAPTION_HINT
                        ? document_set_hint(document, kept.text)
                        : document_set_saying(document, caption->saying, &kept);
    if (editor_report(editor, accepted))
        caption->field = CAPTION_NONE;
}

void caption_type(Editor *editor, Keystroke stroke)
{
    CaptionBox *caption = &editor->caption;
    char *text = caption->typed.text;
    size_t length = strlen(text);
    size_t limit = caption->field == CAPTION_TITLE ? STAGE_TITLE_MAX : STAGE_HINT_MAX;
    if (stroke.key == TYPED_ENTER) {
        caption_end(editor);
    } else if (stroke.key == TYPED_ESCAPE) {
        caption->field = CAPTION_NONE;
    } else if (stroke.key == TYPED_UP || stroke.key == TYPED_DOWN) {
        int step = stroke.key == TYPED_UP ? MAP_STEP_TICKS : -MAP_STEP_TICKS;
        caption->typed.tick = int_clamp(caption->typed.tick + step, 0, SECONDS(STAGE_SECONDS_MAX));
    } else if (stroke.key == TYPED_BACKSPACE) {
        // Backspace takes a whole character, however many bytes of UTF-8 it has.
        while (length > 0 && (text[--length] & 0xC0) == 0x80)
            continue;
        text[length] = '\0';
    } else if (stroke.key >= ' ' && stroke.key <= '~' && !stroke.ctrl && length < limit) {
        text[length] = (char)stroke.key;
        text[length + 1] = '\0';
    }
}

void caption_draw(const CaptionBox *caption, Rect page, Canvas *canvas)
{
    static const char *const headings[] = {
        [CAPTION_TITLE] = "TITLE", [CAPTION_HINT] = "HINT", [CAPTION_SAYING] = "SAY"};
    if (caption->field == CAPTION_NONE)
        return;
    Rect box = {page.x, rect_centre(page).y - BOX_HEIGHT / 2, page.width, BOX_HEIGHT};
    Rect body = ui_page(canvas, box, headings[caption->field]);
    char shown[sizeof caption->typed.text + 1];
    snprintf(shown, sizeof shown, "%s_", caption->typed.text);
    ui_paragraph(canvas, body, INK_CHOSEN, shown);
    Point foot = {rect_centre(body).x, body.y + body.height - LINE_HEIGHT};
    int tenths = caption->typed.tick * 10 / TICKS_PER_SECOND;
    if (caption->field == CAPTION_SAYING)
        ui_text(canvas, (Point){foot.x, foot.y - LINE_HEIGHT}, ALIGN_CENTRE, INK_COLD,
                "AT %d.%d S   UP, DOWN MOVE IT", tenths / 10, tenths % 10);
    ui_text(canvas, foot, ALIGN_CENTRE, INK_DIM, "ENTER KEEPS   ESC CANCELS");
}
