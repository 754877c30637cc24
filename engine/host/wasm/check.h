/**
 * @file
 * The part of Check that suites use, for a browser, which has no processes for the real one.
 */
#ifndef CHECK_H
#define CHECK_H

// Check's own header brings these along.
#include <float.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// The names are Check's.
// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier,bugprone-macro-*)
#pragma GCC visibility push(default)
typedef struct Suite Suite;
typedef struct TCase TCase;
typedef struct SRunner SRunner;
typedef struct TestResult TestResult;
typedef void (*SFun)(void);

typedef struct {
    const char *name;
    void (*fn)(int);
} TTest;

enum test_result { CK_TEST_RESULT_INVALID, CK_PASS, CK_FAILURE, CK_ERROR };
enum print_output { CK_SILENT, CK_MINIMAL, CK_NORMAL, CK_VERBOSE, CK_ENV };
enum fork_status { CK_FORK_GETENV, CK_FORK, CK_NOFORK };

#define START_TEST(name)                                                                           \
    static void name##_fn(int _i);                                                                 \
    static const TTest name##_ttest = {#name, name##_fn};                                          \
    static const TTest *name = &name##_ttest;                                                      \
    static void name##_fn(int _i __attribute__((unused)))
#define END_TEST

Suite *suite_create(const char *name);
void suite_add_tcase(Suite *suite, TCase *tests);
TCase *tcase_create(const char *name);
void tcase_add_loop_test(TCase *tests, const TTest *test, int start, int end);
#define tcase_add_test(tests, test) tcase_add_loop_test(tests, test, 0, 1)
void tcase_add_checked_fixture(TCase *tests, SFun setUp, SFun tearDown);
void tcase_add_unchecked_fixture(TCase *tests, SFun setUp, SFun tearDown);
void tcase_set_timeout(TCase *tests, double seconds);
const char *tcase_name(void);

/** Such a runner never forks. */
SRunner *srunner_create(Suite *suite);
void srunner_set_fork_status(SRunner *runner, enum fork_status status);
void srunner_run_all(SRunner *runner, enum print_output output);
void srunner_print(SRunner *runner, enum print_output output);
int srunner_ntests_run(SRunner *runner);
int srunner_ntests_failed(SRunner *runner);
TestResult **srunner_results(SRunner *runner);
void srunner_free(SRunner *runner);
int tr_rtype(TestResult *result);
int tr_lno(TestResult *result);
const char *tr_tcname(TestResult *result);

_Noreturn void _ck_fail(int line, const char *form, ...) __attribute__((format(printf, 2, 3)));
#pragma GCC visibility pop

#define ck_abort_msg(...) _ck_fail(__LINE__, __VA_ARGS__)
#define ck_abort() ck_abort_msg("Failed")
#define ck_assert_msg(truth, ...) ((truth) ? (void)0 : ck_abort_msg(__VA_ARGS__))
#define ck_assert(truth) ck_assert_msg(truth, "Assertion '%s' failed", #truth)
#define fail_unless(truth, ...) ck_assert(truth)
#define fail_if(truth, ...) ck_assert(!(truth))
#define mark_point() ((void)0)

#define _ck_compare(type, a, sign, b) ck_assert((type)(a)sign(type)(b))
#define ck_assert_int_eq(a, b) _ck_compare(intmax_t, a, ==, b)
#define ck_assert_int_ne(a, b) _ck_compare(intmax_t, a, !=, b)
#define ck_assert_int_lt(a, b) _ck_compare(intmax_t, a, <, b)
#define ck_assert_int_le(a, b) _ck_compare(intmax_t, a, <=, b)
#define ck_assert_int_gt(a, b) _ck_compare(intmax_t, a, >, b)
#define ck_assert_int_ge(a, b) _ck_compare(intmax_t, a, >=, b)
#define ck_assert_uint_eq(a, b) _ck_compare(uintmax_t, a, ==, b)
#define ck_assert_uint_ne(a, b) _ck_compare(uintmax_t, a, !=, b)
#define ck_assert_ptr_eq(a, b) _ck_compare(const void *, a, ==, b)
#define ck_assert_ptr_ne(a, b) _ck_compare(const void *, a, !=, b)
#define ck_assert_ptr_null(a) ck_assert_ptr_eq(a, NULL)
#define ck_assert_ptr_nonnull(a) ck_assert_ptr_ne(a, NULL)
#define ck_assert_str_eq(a, b) ck_assert(strcmp(a, b) == 0)
#define ck_assert_str_ne(a, b) ck_assert(strcmp(a, b) != 0)
#define ck_assert_mem_eq(a, b, size) ck_assert(memcmp(a, b, size) == 0)
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier,bugprone-macro-*)

#endif
