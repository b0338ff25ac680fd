// The driver's calls for streams and graphs. Work runs at once, on the thread that gives it.
//
// A graph is a list. All the streams of a capture add to it as they are called, and that order keeps every dependency.
#include <chrono>
#include <cstring>
#include <functional>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#include "host.h"

using namespace emulator;
using Clock = std::chrono::steady_clock;

struct Graph {
    std::vector<std::function<void()>> nodes;
    // What its nodes use. Copies of the graph share these.
    std::vector<std::shared_ptr<void>> kept;

    void operator()() const {
        for (auto& node : nodes) node();
    }
};

// The graph that a capture fills, or null once it has ended.
using Capture = std::shared_ptr<Graph*>;

struct Stream {
    Capture capture;
};

struct Event {
    Capture capture;
    Clock::time_point time;
};

// As CUgraphNodeParams, for a child graph or a conditional node.
struct NodeParameters {
    enum { CHILD = 4 } type;
    int reserved[3];
    union {
        Graph* child;
        unsigned* condition;
    };
    enum { IF, WHILE } kind;
    unsigned body_count;
    Graph** bodies;
};

static Graph* graph_of(Stream* stream) { return stream && stream->capture ? *stream->capture : nullptr; }

static Status enqueue(Stream* stream, std::function<void()> work) {
    if (Graph* graph = graph_of(stream)) graph->nodes.push_back(work);
    else work();
    return SUCCESS;
}

static Status launch(const Kernel* kernel, Grid grid, Stream* stream, void** parameters) {
    if (grid.blocks == 0 || grid.threads == 0 || grid.threads > 1024) return INVALID_VALUE;
    if (grid.shared_bytes > (unsigned)most_shared_bytes()) return INVALID_VALUE;
    if (grid.is_cooperative && grid.blocks > (unsigned)processors()) return GRID_TOO_LARGE;
    std::vector<std::vector<char>> copies;
    for (unsigned at = 0; at < MOST_PARAMETERS && kernel->sizes[at]; at++) {
        copies.emplace_back((char*)parameters[at], (char*)parameters[at] + kernel->sizes[at]);
    }
    return enqueue(stream, [=]() mutable {
        std::vector<void*> pointers;
        for (auto& copy : copies) pointers.push_back(copy.data());
        run(*kernel, grid, pointers.data());
    });
}

static Status copy(void* to, const void* from, size_t bytes, Stream* stream) {
    return enqueue(stream, [=] { memmove(to, from, bytes); });
}

template <class T>
static Status write_value(Stream* stream, T* at, T value) {
    return enqueue(stream, [=] { __atomic_store_n(at, value, __ATOMIC_SEQ_CST); });
}

// This holds up the caller, so only another thread can end the wait.
template <class T>
static Status wait_value(Stream* stream, T* at, T wanted, unsigned test) {
    enum { AT_LEAST, EQUAL };
    auto has_come = [=](T value) {
        return test == AT_LEAST ? std::make_signed_t<T>(value - wanted) >= 0 : test == EQUAL ? value == wanted : (value & wanted) != 0;
    };
    return enqueue(stream, [=] {
        while (!has_come(__atomic_load_n(at, __ATOMIC_SEQ_CST))) std::this_thread::yield();
    });
}

extern "C" {

Status cuStreamCreate(Stream** stream, unsigned) { return *stream = new Stream, SUCCESS; }
Status cuStreamDestroy_v2(Stream* stream) { return delete stream, SUCCESS; }
Status cuStreamSynchronize(Stream*) { return SUCCESS; }

Status cuEventCreate(Event** event, unsigned) { return *event = new Event, SUCCESS; }
Status cuEventQuery(Event*) { return SUCCESS; }
Status cuEventSynchronize(Event*) { return SUCCESS; }

Status cuEventRecord(Event* event, Stream* stream) {
    *event = {graph_of(stream) ? stream->capture : nullptr, Clock::now()};
    return SUCCESS;
}

Status cuStreamWaitEvent(Stream* stream, Event* event, unsigned) {
    if (event->capture && *event->capture) stream->capture = event->capture;
    return SUCCESS;
}

Status cuEventElapsedTime(float* milliseconds, Event* start, Event* end) {
    *milliseconds = std::chrono::duration<float, std::milli>(end->time - start->time).count();
    return SUCCESS;
}

Status cuMemsetD8Async(void* to, unsigned char byte, size_t bytes, Stream* stream) {
    return enqueue(stream, [=] { memset(to, byte, bytes); });
}
Status cuMemcpyAsync(void* to, void* from, size_t bytes, Stream* stream) { return copy(to, from, bytes, stream); }
Status cuMemcpyHtoDAsync_v2(void* to, void* from, size_t bytes, Stream* stream) { return copy(to, from, bytes, stream); }
Status cuMemcpyDtoHAsync_v2(void* to, void* from, size_t bytes, Stream* stream) { return copy(to, from, bytes, stream); }

Status cuStreamWriteValue32_v2(Stream* stream, unsigned* at, unsigned value, unsigned) { return write_value(stream, at, value); }
Status cuStreamWriteValue64_v2(Stream* stream, Word* at, Word value, unsigned) { return write_value(stream, at, value); }
Status cuStreamWaitValue32_v2(Stream* stream, unsigned* at, unsigned value, unsigned test) { return wait_value(stream, at, value, test); }
Status cuStreamWaitValue64_v2(Stream* stream, Word* at, Word value, unsigned test) { return wait_value(stream, at, value, test); }

Status cuLaunchHostFunc(Stream* stream, void (*function)(void*), void* data) {
    return enqueue(stream, [=] { function(data); });
}

Status cuLaunchKernel(const Kernel* kernel, unsigned blocks, unsigned, unsigned, unsigned threads, unsigned, unsigned,
                      unsigned shared_bytes, Stream* stream, void** parameters, void**) {
    return launch(kernel, {blocks, threads, shared_bytes, false}, stream, parameters);
}

Status cuLaunchCooperativeKernel(const Kernel* kernel, unsigned blocks, unsigned, unsigned, unsigned threads, unsigned, unsigned,
                                 unsigned shared_bytes, Stream* stream, void** parameters) {
    return launch(kernel, {blocks, threads, shared_bytes, true}, stream, parameters);
}

Status cuThreadExchangeStreamCaptureMode(int*) { return SUCCESS; }
Status cuStreamUpdateCaptureDependencies_v2(Stream*, void*, void*, size_t, unsigned) { return SUCCESS; }
Status cuStreamBeginCapture_v2(Stream* stream, int) { return stream->capture = std::make_shared<Graph*>(new Graph), SUCCESS; }
Status cuStreamEndCapture(Stream* stream, Graph** graph) { return *graph = std::exchange(*stream->capture, nullptr), SUCCESS; }

Status cuStreamBeginCaptureToGraph(Stream* stream, Graph* graph, void*, void*, size_t, int) {
    stream->capture = std::make_shared<Graph*>(graph);
    return SUCCESS;
}

Status cuStreamGetCaptureInfo_v3(Stream* stream, int* is_active, Word* id, Graph** graph, void*, void*, size_t*) {
    *graph = graph_of(stream);
    *is_active = *graph != nullptr;
    if (id) *id = (Word)*graph;
    return SUCCESS;
}

Status cuUserObjectCreate(std::shared_ptr<void>** object, void* data, void (*release)(void*), unsigned, unsigned) {
    *object = new std::shared_ptr<void>(data, release);
    return SUCCESS;
}

Status cuGraphRetainUserObject(Graph* graph, std::shared_ptr<void>* object, unsigned, unsigned) {
    graph->kept.push_back(*object);
    return delete object, SUCCESS;
}

Status cuGraphConditionalHandleCreate(unsigned** condition, Graph* graph, void*, unsigned, unsigned) {
    auto owned = std::make_shared<unsigned>();
    graph->kept.push_back(owned);
    return *condition = owned.get(), SUCCESS;
}

Status cuGraphAddNode_v2(void** node, Graph* graph, void*, void*, size_t, NodeParameters* parameters) {
    *node = graph;
    if (parameters->type == NodeParameters::CHILD) return graph->nodes.push_back(*parameters->child), SUCCESS;
    auto body = std::make_shared<Graph>();
    auto bodies = std::make_shared<Graph*>(body.get());
    graph->kept.push_back(bodies);
    parameters->bodies = bodies.get();
    graph->nodes.push_back([body, condition = parameters->condition, repeats = parameters->kind == NodeParameters::WHILE] {
        for (bool is_first = true; *condition && (is_first || repeats); is_first = false) (*body)();
    });
    return SUCCESS;
}

Status cuGraphGetNodes(Graph* graph, void*, size_t* count) { return *count = graph->nodes.size(), SUCCESS; }
Status cuGraphInstantiateWithFlags(Graph** executable, Graph* graph, Word) { return *executable = new Graph(*graph), SUCCESS; }
Status cuGraphLaunch(Graph* executable, Stream* stream) { return enqueue(stream, std::cref(*executable)); }
Status cuGraphDestroy(Graph* graph) { return delete graph, SUCCESS; }
Status cuGraphExecDestroy(Graph* executable) { return delete executable, SUCCESS; }

}  // extern "C"
