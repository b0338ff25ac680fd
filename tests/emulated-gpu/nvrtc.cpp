// NVRTC's calls. The script `compile` does the work.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

enum Outcome { SUCCESS = 0, COMPILATION_FAILED = 6, INTERNAL_ERROR = 11 };

struct Program {
    std::string source, log, code;
};

static std::string contents(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

extern "C" {

Outcome nvrtcVersion(int* major, int* minor) { return *major = 13, *minor = 0, SUCCESS; }
Outcome nvrtcGetNumSupportedArchs(int* count) { return *count = 1, SUCCESS; }
Outcome nvrtcGetSupportedArchs(int* list) { return *list = 90, SUCCESS; }
Outcome nvrtcDestroyProgram(Program** program) { return delete *program, SUCCESS; }

Outcome nvrtcCreateProgram(Program** program, const char* source, const char*, int, void*, void*) {
    *program = new Program{source, "", ""};
    return SUCCESS;
}

Outcome nvrtcCompileProgram(Program* program, int, const char* const*) {
    std::string folder = std::filesystem::temp_directory_path() / "emulated-gpu-XXXXXX";
    if (!mkdtemp(folder.data())) return INTERNAL_ERROR;
    std::ofstream(folder + "/source.cu") << program->source;
    int status = system(("\"$EMULATED_GPU_COMPILER\" '" + folder + "' 2>'" + folder + "/log'").c_str());
    program->log = contents(folder + "/log");
    // The driver is not told the code's size, so that comes first.
    std::string library = contents(folder + "/module.so");
    size_t bytes = library.size();
    program->code = std::string((const char*)&bytes, sizeof bytes) + library;
    std::filesystem::remove_all(folder);
    return status == 0 ? SUCCESS : COMPILATION_FAILED;
}

#define OUTPUT(name, field)                                                                                \
    Outcome name##Size(Program* program, size_t* bytes) { return *bytes = program->field.size(), SUCCESS; } \
    Outcome name(Program* program, char* to) { return program->field.copy(to, std::string::npos), SUCCESS; }

OUTPUT(nvrtcGetProgramLog, log)
OUTPUT(nvrtcGetCUBIN, code)
OUTPUT(nvrtcGetPTX, code)

}  // extern "C"
