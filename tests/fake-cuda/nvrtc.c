// A fake NVRTC of version MAJOR.MINOR, which knows the compute capabilities KNOWN. Its code only says who made it for what.
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int known[] = {KNOWN};
enum { KNOWN_COUNT = sizeof known / sizeof *known };

struct _nvrtcProgram {
    char output[64];
};

nvrtcResult nvrtcVersion(int* major, int* minor) { return *major = MAJOR, *minor = MINOR, NVRTC_SUCCESS; }
nvrtcResult nvrtcGetNumSupportedArchs(int* count) { return *count = KNOWN_COUNT, NVRTC_SUCCESS; }
nvrtcResult nvrtcGetSupportedArchs(int* list) { return memcpy(list, known, sizeof known), NVRTC_SUCCESS; }
nvrtcResult nvrtcDestroyProgram(nvrtcProgram* program) { return free(*program), NVRTC_SUCCESS; }

nvrtcResult nvrtcCreateProgram(nvrtcProgram* program, const char* source, const char* name, int header_count,
                               const char* const* headers, const char* const* header_names) {
    *program = calloc(1, sizeof **program);
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int count, const char* const* options) {
    int capability = 0;
    for (int at = 0; at < count; at++) sscanf(options[at], "--gpu-architecture=sm_%d", &capability);
    snprintf(program->output, sizeof program->output, "NVRTC %d for sm_%d", MAJOR, capability);
    for (int at = 0; at < KNOWN_COUNT; at++) {
        if (known[at] == capability) return NVRTC_SUCCESS;
    }
    return NVRTC_ERROR_INVALID_OPTION;
}

#define OUTPUT(name)                                                                                                          \
    nvrtcResult name##Size(nvrtcProgram program, size_t* size) { return *size = strlen(program->output) + 1, NVRTC_SUCCESS; } \
    nvrtcResult name(nvrtcProgram program, char* to) { return strcpy(to, program->output), NVRTC_SUCCESS; }

OUTPUT(nvrtcGetProgramLog)
OUTPUT(nvrtcGetCUBIN)
OUTPUT(nvrtcGetPTX)
