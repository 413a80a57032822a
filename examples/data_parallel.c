/* Trains the digits on several GPUs or machines, with one MPI rank for each GPU.
 * Usage: mpiexec -n 2 data_parallel data/digits.csv
 *
 * Built with -DWITH_NCCL, it averages the gradients with NCCL, on the tensors' own memory and the
 * state's stream. Otherwise MPI averages copies on the host, which works on both back ends. */
#include <mpi.h>
#include <rekindle/tools.h>

#include "training.h"

static Team team;

static void stop_all(const char *reason) {
  fprintf(stderr, "data_parallel: rank %d: %s\n", team.rank, reason);
  MPI_Abort(MPI_COMM_WORLD, 1);
}

static THFloatTensor *new_host_copy(THCState *state, THCudaTensor *tensor) {
  THFloatTensor *copy = THFloatTensor_newWithSize1d(THCudaTensor_nElement(state, tensor));
  THFloatTensor_copyCuda(state, copy, tensor);
  return copy;
}

#ifdef WITH_NCCL
#include <nccl.h>

static const char *const TRANSPORT = "NCCL";
static ncclComm_t communicator;

static void check(ncclResult_t result) {
  if (result != ncclSuccess) stop_all(ncclGetErrorString(result));
}

/* NCCL takes the thread's current device, which `rekindle_set_device` has set. */
static void connect_ranks(void) {
  ncclUniqueId id;
  if (team.rank == 0) check(ncclGetUniqueId(&id));
  MPI_Bcast(&id, sizeof id, MPI_BYTE, 0, MPI_COMM_WORLD);
  check(ncclCommInitRank(&communicator, team.size, id, team.rank));
}

static void disconnect_ranks(void) { check(ncclCommDestroy(communicator)); }

/* This only queues work, between the backward pass and the update on the same stream. */
static void average(THCState *state, THCudaTensor *tensor) {
  float *data = THCudaTensor_data(state, tensor);
  check(ncclAllReduce(data, data, THCudaTensor_nElement(state, tensor), ncclFloat, ncclAvg,
                      communicator, THCState_getCurrentStream(state)));
}
#else
static const char *const TRANSPORT = "MPI";

static void connect_ranks(void) {}
static void disconnect_ranks(void) {}

static void average(THCState *state, THCudaTensor *tensor) {
  THFloatTensor *sum = new_host_copy(state, tensor);
  MPI_Allreduce(MPI_IN_PLACE, THFloatTensor_data(sum), sum->size[0], MPI_FLOAT, MPI_SUM,
                MPI_COMM_WORLD);
  THCudaTensor_copyFloat(state, tensor, sum);
  THCudaTensor_div(state, tensor, tensor, team.size);
  THFloatTensor_free(sum);
}
#endif

/* Among the ranks on this machine. */
static int local_rank(void) {
  MPI_Comm machine;
  int rank;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_rank(machine, &rank);
  MPI_Comm_free(&machine);
  return rank;
}

/* Whether every rank has rank 0's weights, bit for bit. */
static bool weights_agree(THCState *state, Network *net) {
  THFloatTensor *own = new_host_copy(state, network_parameters(net));
  THFloatTensor *first = new_host_copy(state, network_parameters(net));
  int count = own->size[0];
  MPI_Bcast(THFloatTensor_data(first), count, MPI_FLOAT, 0, MPI_COMM_WORLD);
  int same = !memcmp(THFloatTensor_data(own), THFloatTensor_data(first), count * sizeof(float));
  MPI_Allreduce(MPI_IN_PLACE, &same, 1, MPI_INT, MPI_LAND, MPI_COMM_WORLD);
  THFloatTensor_free(own);
  THFloatTensor_free(first);
  return same;
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &team.rank);
  MPI_Comm_size(MPI_COMM_WORLD, &team.size);
  team.average = average;
  if (argc != 2) stop_all("usage: data_parallel FILE");
  if (team.size > BATCH) stop_all("there are more ranks than a batch has samples");

  THCState *state = THCState_alloc();
  THCudaInit(state);
  rekindle_set_device(local_rank() % THCState_getNumDevices(state));
  connect_ranks();
  Network *net = train_and_test(state, argv[1], team);
  bool agree = weights_agree(state, net);
  if (team.rank == 0)
    printf("Ranks: %d, averaged by %s. Their weights %s\n", team.size, TRANSPORT,
           agree ? "are identical" : "DIFFER");

  network_free(net);
  disconnect_ranks();
  THCudaShutdown(state);
  THCState_free(state);
  MPI_Finalize();
  return !agree;
}
