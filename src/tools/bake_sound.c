// Prints the effects, drones and tunes in the named files as C, with the synthesiser's tables.
// Pieces are indexed by their enum names, so the compiler reports one that audio.h lacks.
#include "audio/score.h"
#include "tools/notation.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static Songbook book;

static void print_tables(void)
{
    puts("const int16_t score_sine[] = {");
    for (int i = 0; i < 1 << SINE_BITS; i++)
        printf("    %ld,\n", lround(sin(2 * M_PI * i / (1 << SINE_BITS)) * SAMPLE_ONE));
    puts("};\nconst uint32_t score_phase_steps[] = {");
    for (int i = 0; i < PITCHES_PER_OCTAVE; i++) {
        double semitones_above_a440 = 12 * TOP_OCTAVE + (double)i / PITCHES_PER_SEMITONE - 69;
        printf("    %.0f,\n", 440 * exp2(semitones_above_a440 / 12) / AUDIO_RATE * exp2(32));
    }
    puts("};");
}

static void print_patches(void)
{
    puts("const Patch score_patches[] = {");
    for (int i = 0; i < book.patch_count; i++) {
        printf("    {");
        for (int field = 0; notation_settings[field].name; field++)
            if (book.patches[i].values[field] != 0)
                printf(".%s = %d, ", notation_settings[field].name, book.patches[i].values[field]);
        puts("},");
    }
    puts("};");
}

static _Noreturn void refuse(const Piece *piece, const char *reason)
{
    fprintf(stderr, "bake_sound: '%s' %s\n", piece->name, reason);
    exit(1);
}

static void print_piece(const Piece *piece, const char *prefix)
{
    if (piece->note_count == 0)
        refuse(piece, "has no notes; give it a track");
    printf("    [%s_", prefix);
    for (const char *letter = piece->name; *letter; letter++)
        putchar(toupper((unsigned char)*letter));
    printf("] = {\"%s\", (const Note[]){\n", piece->name);
    for (int i = 0; i < piece->note_count; i++) {
        const TimedNote *note = &piece->notes[i];
        int wait = note->step - (i > 0 ? note[-1].step : 0);
        if (wait > STEPS_MAX)
            refuse(piece, "goes more than 255 steps with no new note; shorten the gap");
        printf("        {%d, %d, %d, %d},\n", wait, note->length, note->key, note->patch);
    }
    printf("    }, %d, %d, %d},\n", piece->note_count, piece->step_frames, piece->steps);
}

static void print_scores(PieceKind kind, const char *table, const char *prefix)
{
    printf("const Score %s[%s_COUNT] = {\n", table, prefix);
    for (int i = 0; i < book.piece_count; i++)
        if (book.pieces[i].kind == kind)
            print_piece(&book.pieces[i], prefix);
    puts("};");
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        notation_read(&book, argv[i]);
    puts("#include \"audio/score.h\"");
    print_tables();
    print_patches();
    print_scores(PIECE_EFFECT, "score_sounds", "SOUND");
    print_scores(PIECE_DRONE, "score_drones", "DRONE");
    print_scores(PIECE_TUNE, "score_tunes", "TUNE");
    return 0;
}
