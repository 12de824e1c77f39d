#include "platform/linux/alsa_stream.h"

#if HEATLOCK_ALSA

#include "core/integer.h"

// alsa-lib would print several lines for each failed attempt, once a second.
static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

int alsa_stream_open(AlsaStream *stream, const char *device, int frames_per_second)
{
    snd_lib_error_set_handler(say_nothing);
    // Without NONBLOCK, opening a busy card waits until the other program ends.
    snd_pcm_t *pcm;
    int error = snd_pcm_open(&pcm, device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (error < 0)
        return error;
    const int channels = 2, may_resample = 1;
    snd_pcm_uframes_t buffer_frames = 0, period_frames = 0;
    error = snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, channels,
                               frames_per_second, may_resample, ALSA_BUFFER_MS * 1000);
    if (error >= 0)
        error = snd_pcm_get_params(pcm, &buffer_frames, &period_frames);
    if (error < 0) {
        snd_pcm_close(pcm);
        return error;
    }
    *stream =
        (AlsaStream){.pcm = pcm, .buffer_ms = (int)(buffer_frames * 1000 / frames_per_second)};
    return 0;
}

void alsa_stream_close(AlsaStream *stream)
{
    if (stream->pcm)
        snd_pcm_close(stream->pcm);
    stream->pcm = NULL;
}

// Only what there is room for is rendered, so nothing grows stale while waiting for the card.
static int fill(AlsaStream *stream, SoundSource *source)
{
    int room = (int)snd_pcm_avail(stream->pcm), sent = 0;
    if (room < 0)
        return room;
    while (sent < room) {
        if (stream->chunk_sent == stream->chunk_frames) {
            stream->chunk_frames = int_min(room - sent, ALSA_CHUNK_FRAMES);
            stream->chunk_sent = 0;
            source(stream->chunk, stream->chunk_frames);
        }
        int taken = (int)snd_pcm_writei(stream->pcm, &stream->chunk[2 * stream->chunk_sent],
                                        stream->chunk_frames - stream->chunk_sent);
        if (taken == 0 || taken == -EAGAIN)
            break;
        if (taken < 0)
            return taken;
        stream->chunk_sent += taken;
        sent += taken;
    }
    return sent;
}

// snd_pcm_recover is no use here: it passes on EAGAIN and a vanished card, and sleeps on a
// suspended one. An underrun needs only a restart, and for the rest opening again is the cure.
int alsa_stream_feed(AlsaStream *stream, SoundSource *source)
{
    int result = fill(stream, source);
    if (result == -EPIPE && snd_pcm_prepare(stream->pcm) == 0)
        result = fill(stream, source);
    return result == -EAGAIN ? 0 : result;
}

#endif
