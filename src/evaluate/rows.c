// Running a compiled body over rows: runs of points along one loop, with a lane for each point.
//
// If that loop is independent, each instruction runs once for the whole row. That changes the order
// in which points are visited, but not the order in which any one element is updated, so even a sum
// of floats comes out as the loops would have it. If it is not, as in a dot product, what depends
// on the outputs runs lane by lane. Threads take different trips of an independent loop.
#include "evaluate/element.h"
#include "evaluate/program.h"
#include "ir/parallel.h"
#include "support/checked.h"

enum {
    LONGEST_ROW = 512,
    // Kernels take whole vectors, so a row is rounded up to this many bytes.
    ROW_ALIGNMENT = 32,
    // In instructions on one lane.
    WORK_PER_TASK = 1 << 19,
    MOST_TASKS = 1 << 12,
};

// Why a task has stopped.
typedef struct Stop {
    PlOp *op;
    const char *cause;
} Stop;

typedef struct Schedule {
    const Program *program;
    Ints trips;
    uint32_t row_loop;   // or NOT_FOUND if there are no loops
    bool is_serial;      // the lanes of a row depend on each other
    uint32_t split_loop; // or NOT_FOUND
    int64_t task_trips;  // of that loop
    Stop *stops;         // for each task
} Schedule;

// What a register holds now.
typedef struct Row {
    const uint8_t *bytes; // its room, or the elements where they lie
    bool is_uniform;      // the first element stands for all
    uint8_t *room;
} Row;

typedef struct Machine {
    const Schedule *schedule;
    const Program *program;
    Row *rows;
    Number *in, *out;
    int64_t *point;
    Stop *stop;
} Machine;

static size_t padded_size(int64_t lanes, size_t element_size) {
    return ((size_t)lanes * element_size + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
}

// Instructions

static const Register *register_at(const Machine *machine, uint32_t reg) {
    return &machine->program->registers.items[reg];
}

static const uint8_t *lane_of(const Machine *machine, uint32_t reg, int64_t lane) {
    const Row *row = &machine->rows[reg];
    return row->is_uniform ? row->bytes : row->bytes + lane * register_at(machine, reg)->size;
}

// Reads one lane of the operands, and writes the lane `to` of the results.
static bool compute_lane(Machine *machine, const Instruction *instruction, int64_t lane,
                         int64_t to) {
    PlOp *op = instruction->op;
    ScratchMark mark = scratch_mark();
    for (uint32_t i = 0; i < op->operand_count; i++) {
        uint32_t reg = instruction->operands[i];
        machine->in[i] = number_load(register_at(machine, reg)->type, lane_of(machine, reg, lane));
    }
    if (!evaluator_apply(instruction->arithmetic, op, machine->in, machine->out)) {
        *machine->stop = (Stop){op, arithmetic_complaint(op, machine->in)};
        return false;
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        uint32_t reg = instruction->first_result + i;
        const Register *result = register_at(machine, reg);
        number_store(result->type, machine->out[i], machine->rows[reg].room + to * result->size);
    }
    scratch_release(mark);
    return true;
}

static void set_results(Machine *machine, const Instruction *instruction, bool is_uniform) {
    for (uint32_t i = 0; i < instruction->op->result_count; i++) {
        Row *row = &machine->rows[instruction->first_result + i];
        row->bytes = row->room;
        row->is_uniform = is_uniform;
    }
}

// Gives the number of lanes that are done. The kernel may also compute the padding.
static int64_t run_kernel(Machine *machine, const Instruction *instruction, int64_t lanes) {
    Kernel kernel = instruction->kernel;
    if (kernel.operation == KERNEL_NONE)
        return 0;
    const Row *a = &machine->rows[instruction->operands[0]];
    const Row *b = &machine->rows[instruction->operands[instruction->op->operand_count - 1]];
    return (int64_t)kernel_run(kernel, (KernelOperand){a->bytes, a->is_uniform},
                               (KernelOperand){b->bytes, b->is_uniform},
                               machine->rows[instruction->first_result].room,
                               padded_size(lanes, kernel.element_size) / kernel.element_size);
}

static bool compute_row(Machine *machine, const Instruction *instruction, int64_t lanes) {
    bool is_uniform = true;
    for (uint32_t i = 0; i < instruction->op->operand_count; i++)
        is_uniform &= machine->rows[instruction->operands[i]].is_uniform;
    set_results(machine, instruction, is_uniform);
    if (is_uniform)
        return compute_lane(machine, instruction, 0, 0);
    for (int64_t lane = run_kernel(machine, instruction, lanes); lane < lanes; lane++) {
        if (!compute_lane(machine, instruction, lane, lane))
            return false;
    }
    return true;
}

// Loads and stores

static uint8_t *address_of(const Machine *machine, const Access *access) {
    uint8_t *address = access->first;
    for (uint32_t loop = 0; loop < machine->schedule->trips.count; loop++)
        address += machine->point[loop] * access->strides[loop];
    return address;
}

static int64_t row_stride(const Machine *machine, const Access *access) {
    uint32_t loop = machine->schedule->row_loop;
    return loop == NOT_FOUND ? 0 : access->strides[loop];
}

// A row that lies in order is read in place, unless a kernel would read past its end, or one store
// could change what another is to read.
static void load_row(Machine *machine, const Access *load, int64_t lanes) {
    const Register *reg = register_at(machine, load->reg);
    Row *row = &machine->rows[load->reg];
    int64_t stride = lanes == 1 ? 0 : row_stride(machine, load);
    bool may_change = reg->is_carried && machine->program->stores.count > 1;
    bool is_in_order = stride == (int64_t)reg->size && (lanes * stride) % ROW_ALIGNMENT == 0;
    row->bytes = address_of(machine, load);
    row->is_uniform = stride == 0;
    if (may_change || (!row->is_uniform && !is_in_order)) {
        copy_row(row->room, (int64_t)reg->size, row->bytes, stride, stride == 0 ? 1 : lanes,
                 reg->size);
        row->bytes = row->room;
    }
}

static void store_row(Machine *machine, const Access *store, int64_t first_lane, int64_t lanes) {
    size_t size = register_at(machine, store->reg)->size;
    uint8_t *to = address_of(machine, store);
    const uint8_t *from = lane_of(machine, store->reg, first_lane);
    if (to != from)
        copy_row(to, row_stride(machine, store), from,
                 machine->rows[store->reg].is_uniform ? 0 : (int64_t)size, lanes, size);
}

// Rows

// What depends on the outputs, for one lane.
static bool run_carried_lane(Machine *machine, int64_t lane) {
    const Program *program = machine->program;
    for (uint32_t i = 0; i < program->loads.count; i++) {
        if (register_at(machine, program->loads.items[i].reg)->is_carried)
            load_row(machine, &program->loads.items[i], 1);
    }
    for (uint32_t i = 0; i < program->instructions.count; i++) {
        const Instruction *instruction = &program->instructions.items[i];
        if (!register_at(machine, instruction->first_result)->is_carried)
            continue;
        set_results(machine, instruction, true);
        if (!compute_lane(machine, instruction, lane, 0))
            return false;
    }
    for (uint32_t i = 0; i < program->stores.count; i++)
        store_row(machine, &program->stores.items[i], lane, 1);
    return true;
}

static bool waits_for_lanes(const Machine *machine, uint32_t reg) {
    return machine->schedule->is_serial && register_at(machine, reg)->is_carried;
}

static bool run_row(Machine *machine, int64_t lanes) {
    const Program *program = machine->program;
    for (uint32_t i = 0; i < program->loads.count; i++) {
        if (!waits_for_lanes(machine, program->loads.items[i].reg))
            load_row(machine, &program->loads.items[i], lanes);
    }
    for (uint32_t i = 0; i < program->instructions.count; i++) {
        const Instruction *instruction = &program->instructions.items[i];
        if (!waits_for_lanes(machine, instruction->first_result) &&
            !compute_row(machine, instruction, lanes))
            return false;
    }
    if (!machine->schedule->is_serial) {
        for (uint32_t i = 0; i < program->stores.count; i++)
            store_row(machine, &program->stores.items[i], 0, lanes);
        return true;
    }
    int64_t *counter = &machine->point[machine->schedule->row_loop];
    for (int64_t lane = 0; lane < lanes; lane++, ++*counter) {
        if (!run_carried_lane(machine, lane))
            return false;
    }
    *counter -= lanes;
    return true;
}

// Steps to the first point of the next row in a box.
static bool next_row(Machine *machine, const int64_t *starts, const int64_t *ends) {
    for (uint32_t loop = machine->schedule->trips.count; loop-- > 0;) {
        machine->point[loop] += loop == machine->schedule->row_loop ? LONGEST_ROW : 1;
        if (machine->point[loop] < ends[loop])
            return true;
        machine->point[loop] = starts[loop];
    }
    return false;
}

static Machine machine_create(const Schedule *schedule, uint32_t task) {
    const Program *program = schedule->program;
    Machine machine = {
        .schedule = schedule,
        .program = program,
        .rows = SCRATCH(Row, program->registers.count),
        .in = SCRATCH(Number, program->most_operands),
        .out = SCRATCH(Number, program->most_results),
        .point = SCRATCH(int64_t, schedule->trips.count),
        .stop = &schedule->stops[task],
    };
    int64_t lanes = schedule->row_loop == NOT_FOUND ? 1 : schedule->trips.items[schedule->row_loop];
    for (uint32_t i = 0; i < program->registers.count; i++)
        machine.rows[i].room = scratch_allocate_zeroed(
            padded_size(MIN(lanes, LONGEST_ROW), program->registers.items[i].size));
    return machine;
}

static bool run_share(void *data, uint32_t task) {
    const Schedule *schedule = data;
    Machine machine = machine_create(schedule, task);
    int64_t *starts = SCRATCH(int64_t, schedule->trips.count);
    int64_t *ends = LIST_SLOTS(list_copy(schedule->trips));
    uint32_t split = schedule->split_loop, row = schedule->row_loop;
    if (split != NOT_FOUND) {
        starts[split] = machine.point[split] = task * schedule->task_trips;
        ends[split] = MIN(ends[split], starts[split] + schedule->task_trips);
    }
    do {
        int64_t lanes = row == NOT_FOUND ? 1 : MIN(LONGEST_ROW, ends[row] - machine.point[row]);
        if (!run_row(&machine, lanes))
            return false;
    } while (next_row(&machine, starts, ends));
    return true;
}

// Scheduling

static uint32_t count_scattered(const Program *program, Accesses accesses, uint32_t loop) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < accesses.count; i++) {
        int64_t stride = accesses.items[i].strides[loop];
        count +=
            stride != 0 && stride != (int64_t)program->registers.items[accesses.items[i].reg].size;
    }
    return count;
}

// About the nanoseconds for one point, if rows run along the loop.
static double cost_of_rows(const Grid *grid, const Program *program, uint32_t loop) {
    enum { PER_ROW = 100, PER_SCATTERED_ELEMENT = 2, PER_SERIAL_LANE = 50 };
    uint32_t scattered = count_scattered(program, program->loads, loop) +
                         count_scattered(program, program->stores, loop);
    return (double)PER_ROW / (double)MIN(grid->trips.items[loop], LONGEST_ROW) +
           PER_SCATTERED_ELEMENT * scattered + PER_SERIAL_LANE * !grid->is_independent.items[loop];
}

// Of the loops that are not independent, only the innermost may be taken out of its order.
static void choose_row_loop(const Grid *grid, Schedule *schedule) {
    bool has_passed_dependent = false;
    schedule->row_loop = NOT_FOUND;
    for (uint32_t loop = grid->trips.count; loop-- > 0;) {
        bool is_independent = grid->is_independent.items[loop];
        if (grid->trips.items[loop] == 1 || (!is_independent && has_passed_dependent))
            continue;
        has_passed_dependent |= !is_independent;
        if (schedule->row_loop == NOT_FOUND ||
            cost_of_rows(grid, schedule->program, loop) <
                cost_of_rows(grid, schedule->program, schedule->row_loop)) {
            schedule->row_loop = loop;
            schedule->is_serial = !is_independent;
        }
    }
}

// The number of tasks follows from the work alone, so the first failure is the same on any machine.
static uint32_t split_into_tasks(const Grid *grid, int64_t work, Schedule *schedule) {
    int64_t wanted = MIN(work / WORK_PER_TASK, MOST_TASKS), most = 1;
    schedule->split_loop = NOT_FOUND;
    for (uint32_t loop = 0; loop < grid->trips.count; loop++) {
        int64_t unit = loop == schedule->row_loop ? LONGEST_ROW : 1;
        int64_t units = (grid->trips.items[loop] - 1) / unit + 1;
        if (grid->is_independent.items[loop] && MIN(units, wanted) > most) {
            most = MIN(units, wanted);
            schedule->split_loop = loop;
            schedule->task_trips = ((units - 1) / most + 1) * unit;
        }
    }
    if (schedule->split_loop == NOT_FOUND)
        return 1;
    return (uint32_t)((grid->trips.items[schedule->split_loop] - 1) / schedule->task_trips + 1);
}

bool grid_run_rows(PlRun *run, const Grid *grid) {
    Program program = {0};
    if (!compile_grid(run, grid, &program))
        return false;
    int64_t points = 0;
    uint32_t length = MAX(program.instructions.count, 1);
    if (!run_spend(run, length) ||
        !run_spend_on_elements(run, ints_product(grid->trips, &points) ? points : DYNAMIC, length))
        return false;
    Schedule schedule = {&program, grid->trips};
    choose_row_loop(grid, &schedule);
    uint32_t task_count = split_into_tasks(grid, points * length, &schedule);
    schedule.stops = SCRATCH(Stop, task_count);
    if (parallel_for(task_count, run_share, &schedule))
        return true;
    const Stop *stop = schedule.stops;
    while (!stop->op)
        stop++;
    return run_fail(&(PlRun){run->interpreter, stop->op}, stop->cause);
}
