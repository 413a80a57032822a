// Convolution straight from its definition, with no workspace. Each output channel sees the input
// channels of its own group.
#pragma once
#include "core/long_sum.cuh"
#include "nn/convolution/sliding.cuh"

RK_SHARED(DirectJob) {
  void *input, *weight, *output;
  const void *bias;
  SlidingKernel sliding;
  i64 batch, input_stride, output_stride;
  Divider in_channels, out_channels, group_in_channels, group_out_channels;

  RK_FN i64 first_in_channel(i64 out_channel) const {
    return group_out_channels.divide(out_channel) * group_in_channels.divisor;
  }
};

// The sum over channels for one kernel position. Summing these apart keeps each sum short.
template <class T, class A = math_t<T>>
RK_FN A strided_dot(const T *x, i64 x_stride, const T *y, i64 y_stride, i64 count) {
  A sum = 0;
  for (i64 i = 0; i < count; i++) sum += A(x[i * x_stride]) * A(y[i * y_stride]);
  return sum;
}

// One element of the output.
RK_KERNEL(each, DirectForward, floats) {
  DirectJob job;

  RK_FN void operator()(i64 item) const {
    const SlidingKernel &s = job.sliding;
    i64 sample = item, position = s.output.peel(sample), channel = job.out_channels.peel(sample);
    i64 planes = job.group_in_channels.divisor, plane = s.input.divisor;
    const T *input =
        (const T *)job.input + sample * job.input_stride + job.first_in_channel(channel) * plane;
    const T *weight = (const T *)job.weight + channel * planes * s.kernel.divisor;
    A total = job.bias ? A(((const T *)job.bias)[channel]) : 0;
    s.for_inputs(position, [&](i64 in_kernel, i64 in_input) {
      if (in_input >= 0)
        total += strided_dot(weight + in_kernel, s.kernel.divisor, input + in_input, plane, planes);
    });
    ((T *)job.output)[item] = total;
  }
};

// One element of the input's gradient.
RK_KERNEL(each, DirectBackwardData, floats) {
  DirectJob job;

  RK_FN void operator()(i64 item) const {
    const SlidingKernel &s = job.sliding;
    i64 sample = item, position = s.input.peel(sample), channel = job.in_channels.peel(sample);
    i64 group = channel, in_group = job.group_in_channels.peel(group);
    i64 planes = job.group_out_channels.divisor, plane = s.output.divisor;
    i64 filter_size = job.group_in_channels.divisor * s.kernel.divisor;
    const T *output = (const T *)job.output + sample * job.output_stride + group * planes * plane;
    const T *weight =
        (const T *)job.weight + group * planes * filter_size + in_group * s.kernel.divisor;
    A total = job.bias ? A(((const T *)job.bias)[channel]) : 0;
    s.for_outputs(position, [&](i64 in_kernel, i64 in_output) {
      total += strided_dot(weight + in_kernel, filter_size, output + in_output, plane, planes);
    });
    ((T *)job.input)[item] = total;
  }
};

// Adds to one weight the scaled sum, over samples and output positions, of the input that it reads
// times the output's gradient.
RK_KERNEL(team, DirectBackwardWeight, floats) {
  DirectJob job;
  Value<A> scale;
  i64 bundle, bundles; // A bundle is one output position in so many samples.

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const SlidingKernel &s = job.sliding;
    i64 channel = item, in_kernel = s.kernel.peel(channel);
    i64 in_group = job.group_in_channels.peel(channel);
    const T *input =
        (const T *)job.input + (job.first_in_channel(channel) + in_group) * s.input.divisor;
    const T *output = (const T *)job.output + channel * s.output.divisor;
    LongSum<A> total = {};
    for (i64 number = team.lane; number < bundles; number += Team::SIZE) {
      i64 first = number, position = s.output.peel(first);
      i64 in_input = s.input_at(position, in_kernel);
      if (in_input < 0) continue;
      first *= bundle;
      const T *x = input + first * job.input_stride + in_input;
      const T *y = output + first * job.output_stride + position;
      int count = lesser(bundle, job.batch - first);
      A sum = 0;
      for (int n = 0; n < count; n++, x += job.input_stride, y += job.output_stride)
        sum += A(*x) * A(*y);
      total += sum;
    }
    A sum = team.sum(A(total));
    T &weight = ((T *)job.weight)[item];
    if (team.lane == 0) weight = A(weight) + scale() * sum;
  }
};
