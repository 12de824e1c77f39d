#include "machine/career/grades.h"

static const struct {
    const char *name;
    int percent; // of par
} grades[GRADE_COUNT] = {{"C", 0},   {"C+", 2},  {"B", 10},  {"B+", 40},
                         {"A", 100}, {"S", 300}, {"S+", 800}};

const char *grade_name(Grade grade)
{
    return grades[grade].name;
}

int grade_score(ModeId mode, Grade grade)
{
    return modes[mode].par / 100 * grades[grade].percent;
}

Grade grade_of(ModeId mode, int score)
{
    Grade grade = GRADE_S_PLUS;
    while (grade > GRADE_C && score < grade_score(mode, grade))
        grade--;
    return grade;
}
