/* Runs a command with its output to /dev/null, and prints its wall time in seconds and its peak
 * memory in KiB. In C, since an interpreter's own cost would swamp a one-millisecond process.
 *
 *     measure INPUT COMMAND...
 */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    if (argc < 3)
        return 2;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, argv[1], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, 1, 2);

    pid_t child = 0;
    int status = 1;
    struct rusage usage = {0};
    double start = now();
    if (posix_spawnp(&child, argv[2], &actions, NULL, argv + 2, environ) == 0)
        wait4(child, &status, 0, &usage);
    printf("%.7f %ld\n", now() - start, usage.ru_maxrss);
    posix_spawn_file_actions_destroy(&actions);
    return status != 0;
}
