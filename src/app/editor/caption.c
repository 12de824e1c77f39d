// Typing the stage's title or hint.
#include "app/editor/editor.h"

#include <stdio.h>
#include <string.h>

enum {
    BOX_HEIGHT = 84
};

void caption_begin(Editor *editor, CaptionField field)
{
    const Stage *stage = document_stage(&editor->document);
    editor->typing = field;
    snprintf(editor->typed, sizeof editor->typed, "%s",
             field == CAPTION_TITLE ? stage->title : stage->hint);
}

void caption_end(Editor *editor)
{
    const char *word = editor->typing == CAPTION_TITLE ? "title" : "hint";
    editor->typing = CAPTION_NONE;
    editor_changed(editor, document_set_text(&editor->document, word, editor->typed));
}

void caption_type(Editor *editor, Keystroke stroke)
{
    char *text = editor->typed;
    size_t length = strlen(text);
    size_t limit = editor->typing == CAPTION_TITLE ? STAGE_TITLE_MAX : STAGE_HINT_MAX;
    if (stroke.key == TYPED_ENTER) {
        caption_end(editor);
    } else if (stroke.key == TYPED_ESCAPE) {
        editor->typing = CAPTION_NONE;
    } else if (stroke.key == TYPED_BACKSPACE) {
        // A whole letter, however many bytes it has.
        while (length > 0 && (text[--length] & 0xC0) == 0x80)
            continue;
        text[length] = '\0';
    } else if (stroke.key >= ' ' && stroke.key <= '~' && !stroke.ctrl && length < limit) {
        text[length] = (char)stroke.key;
        text[length + 1] = '\0';
    }
}

void caption_draw(const App *app)
{
    const Editor *editor = &app->editor;
    if (editor->typing == CAPTION_NONE)
        return;
    Rect box = {app->page.x, rect_centre(app->page).y - BOX_HEIGHT / 2, app->page.width,
                BOX_HEIGHT};
    Rect body = ui_page(app->canvas, box, editor->typing == CAPTION_TITLE ? "TITLE" : "HINT");
    char shown[sizeof editor->typed + 1];
    snprintf(shown, sizeof shown, "%s_", editor->typed);
    ui_paragraph(app->canvas, body, INK_CHOSEN, shown);
    ui_text(app->canvas, (Point){rect_centre(body).x, body.y + body.height - LINE_HEIGHT},
            ALIGN_CENTRE, INK_DIM, "ENTER KEEPS   ESC CANCELS");
}
