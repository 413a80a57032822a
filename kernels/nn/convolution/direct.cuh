// Convolution straight from its definition, with no workspace. Each filter sees the channels of its
// own group.
#pragma once
#include "nn/convolution/sliding.cuh"

// A thread may take the same place in this many samples, which then share its index arithmetic and
// its weights.
RK_CONSTANT(SAMPLE_BUNDLE, 4);

RK_SHARED(DirectJob) {
  void *image, *weight, *features;
  const void *bias;
  Sliding sliding;
  i64 samples, image_stride, features_stride;
  Divider channels, filters, group_channels, group_filters;

  RK_FN i64 first_channel(i64 filter) const {
    return group_filters.divide(filter) * group_channels.divisor;
  }
};

// The running sums of one place in N samples. The last bundle of a batch may be short.
template <class T, int N> struct SampleSums {
  using A = math_t<T>;
  i64 first;
  int count;
  A sum[N];

  RK_FN SampleSums(const DirectJob &job, i64 bundle, i64 plane)
      : first(bundle * N), count(N == 1 ? 1 : lesser<i64>(job.samples - first, N)) {
    RK_UNROLL
    for (A &s : sum) s = job.bias ? A(((const T *)job.bias)[plane]) : 0;
  }
  RK_FN void add(A weight, const T *place, i64 stride) {
    RK_UNROLL
    for (int n = 0; n < N; n++) sum[n] += weight * (n < count ? A(place[n * stride]) : 0);
  }
  RK_FN void store(T *place, i64 stride) const {
    RK_UNROLL
    for (int n = 0; n < N; n++)
      if (n < count) place[(first + n) * stride] = sum[n];
  }
};

// One window of one filter in N samples. It adds up `planes` channels.
template <class T, int N> RK_FN void gather_feature(const DirectJob &job, i64 item, i64 planes) {
  const Sliding &s = job.sliding;
  i64 window = s.windows.peel(item), filter = job.filters.peel(item), pixels = s.pixels.divisor,
      taps = s.taps.divisor;
  SampleSums<T, N> sums(job, item, filter);
  const T *image =
      (const T *)job.image + sums.first * job.image_stride + job.first_channel(filter) * pixels;
  const T *weight = (const T *)job.weight + filter * planes * taps;
  s.under(window, [&](i64 tap, i64 pixel) {
    if (pixel < 0) return;
    for (i64 c = 0; c < planes; c++)
      sums.add(weight[c * taps + tap], image + c * pixels + pixel, job.image_stride);
  });
  sums.store((T *)job.features + filter * s.windows.divisor + window, job.features_stride);
}

// One pixel of one channel in N samples. It adds up `planes` filters.
template <class T, int N> RK_FN void gather_pixel(const DirectJob &job, i64 item, i64 planes) {
  const Sliding &s = job.sliding;
  i64 pixel = s.pixels.peel(item), channel = job.channels.peel(item), windows = s.windows.divisor;
  i64 group = channel, in_group = job.group_channels.peel(group),
      filter_size = job.group_channels.divisor * s.taps.divisor;
  SampleSums<T, N> sums(job, item, channel);
  const T *features =
      (const T *)job.features + sums.first * job.features_stride + group * planes * windows;
  const T *weight =
      (const T *)job.weight + group * planes * filter_size + in_group * s.taps.divisor;
  s.over(pixel, [&](i64 tap, i64 window) {
    for (i64 f = 0; f < planes; f++)
      sums.add(weight[f * filter_size + tap], features + f * windows + window, job.features_stride);
  });
  sums.store((T *)job.image + channel * s.pixels.divisor + pixel, job.image_stride);
}

RK_KERNEL(each, GatherFeature, floats) {
  DirectJob job;
  RK_FN void operator()(i64 item) const {
    gather_feature<T, 1>(job, item, job.group_channels.divisor);
  }
};
RK_KERNEL(each, GatherPixel, floats) {
  DirectJob job;
  RK_FN void operator()(i64 item) const {
    gather_pixel<T, 1>(job, item, job.group_filters.divisor);
  }
};

// With only one plane to add up, the index arithmetic would be most of the work if samples did not
// share it.
RK_KERNEL(each, GatherFeaturesOfOnePlane, floats) {
  DirectJob job;
  RK_FN void operator()(i64 item) const { gather_feature<T, SAMPLE_BUNDLE>(job, item, 1); }
};
RK_KERNEL(each, GatherPixelsOfOnePlane, floats) {
  DirectJob job;
  RK_FN void operator()(i64 item) const { gather_pixel<T, SAMPLE_BUNDLE>(job, item, 1); }
};

// Adds to one weight the scaled sum, over samples and windows, of its pixel times its feature.
RK_KERNEL(team, GatherWeight, floats) {
  DirectJob job;
  Value<A> scale;
  i64 bundle, places; // A place is one window in a bundle of so many samples.

  template <class Team> RK_FN void operator()(Team team, i64 item) const {
    const Sliding &s = job.sliding;
    i64 filter = item, tap = s.taps.peel(filter), in_group = job.group_channels.peel(filter);
    const T *image =
        (const T *)job.image + (job.first_channel(filter) + in_group) * s.pixels.divisor;
    const T *features = (const T *)job.features + filter * s.windows.divisor;
    // A thread that works alone adds up too many terms for float.
    choose_t<Team::SIZE == 1, double, A> sum = 0;
    for (i64 place = team.lane; place < places; place += Team::SIZE) {
      i64 first = place, window = s.windows.peel(first), pixel = s.pixel_at(window, tap);
      if (pixel < 0) continue;
      first *= bundle;
      const T *x = image + first * job.image_stride + pixel,
              *y = features + first * job.features_stride + window;
      int count = lesser(bundle, job.samples - first);
      for (int n = 0; n < count; n++, x += job.image_stride, y += job.features_stride)
        sum += A(*x) * A(*y);
    }
    sum = team.sum(sum);
    T &weight = ((T *)job.weight)[item];
    if (team.lane == 0) weight = A(weight) + scale() * A(sum);
  }
};
