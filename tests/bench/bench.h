// Each prints its rows of the table.
#pragma once

void bench_frames(void);
void bench_presenting(void);
void bench_cold(void);
void bench_sprites(void);
void bench_masks(void);
void bench_seekers(void);
void bench_crowd(void);
