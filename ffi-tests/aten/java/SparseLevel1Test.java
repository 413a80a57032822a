import com.sun.jna.Pointer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import rekindle.Session;
import rekindle.SparseLevel1;
import rekindle.SparseLevel1.Dense;

/** Calls all 24 methods, on the values of ND4J's tests and on 10^7 stored values. The argument is the library. */
public final class SparseLevel1Test {
  private static Session session;
  private static SparseLevel1 blas;

  /** A tensor in device memory, which the library converts from and to doubles. */
  private record Vector(String prefix, Pointer tensor, int length) implements AutoCloseable {
    static Vector of(String type, double... values) {
      String prefix = "THCuda" + type + "Tensor_";
      Pointer tensor = session.call(Pointer.class, prefix + "newWithSize1d", (long) values.length);
      Pointer host = session.callStateless(Pointer.class, "THDoubleTensor_newWithSize1d", (long) values.length);
      session.callStateless(Pointer.class, "THDoubleTensor_data", host).write(0, values, 0, values.length);
      session.call(void.class, prefix + "copyDouble", tensor, host);
      session.callStateless(void.class, "THDoubleTensor_free", host);
      return new Vector(prefix, tensor, values.length);
    }

    Pointer data() { return session.call(Pointer.class, prefix + "data", tensor); }

    Dense dense() { return new Dense(data(), length); }

    double[] values() {
      Pointer host = session.callStateless(Pointer.class, "THDoubleTensor_newWithSize1d", (long) length);
      String type = prefix.replaceAll("THCuda|Tensor_", "");
      session.call(void.class, "THDoubleTensor_copyCuda" + type, host, tensor);
      double[] values = session.callStateless(Pointer.class, "THDoubleTensor_data", host).getDoubleArray(0, length);
      session.callStateless(void.class, "THDoubleTensor_free", host);
      return values;
    }

    @Override
    public void close() { session.call(void.class, prefix + "free", tensor); }
  }

  /** The method whose name is the pattern with the type's letter in it. */
  private static Object run(String type, String pattern, Object... arguments) throws Throwable {
    String name = pattern.formatted(type.equals("Float") ? "s" : type.substring(0, 1).toLowerCase());
    Method method = Arrays.stream(SparseLevel1.class.getMethods()).filter(m -> m.getName().equals(name)).findAny().get();
    try {
      return method.invoke(blas, arguments);
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }

  private static void expect(Object got, double want) {
    if (!(Math.abs(((Number) got).doubleValue() - want) <= 1e-5 * Math.abs(want))) {
      throw new AssertionError("got " + got + ", expected " + want);
    }
  }

  private static void expectValues(Vector got, double... want) {
    double[] values = got.values();
    for (int i = 0; i < want.length; i++) {
      if (values[i] != want[i]) throw new AssertionError("[" + i + "] is " + values[i] + ", expected " + want[i]);
    }
  }

  private static void expectFailure(String text, String type, String pattern, Object... arguments) throws Throwable {
    try {
      run(type, pattern, arguments);
    } catch (Session.Failure failure) {
      if (failure.getMessage().contains(text)) return;
      throw failure;
    }
    throw new AssertionError(pattern + " did not fail with " + text);
  }

  private static void smallValues(String type) throws Throwable {
    try (Vector x = Vector.of(type, 1, 2, 4); Vector at = Vector.of("Int", 0, 1, 3);
         Vector y = Vector.of(type, 1, 2, 3, 4); Vector z = Vector.of(type, 1, 2, 3, 4)) {
      expectFailure("index 3 is out of range for size 3", type, "%sdoti", 3, x.data(), at.data(), new Dense(y.data(), 3));
      expectFailure("index 3", type, "%saxpyi", 3, 0.0, x.data(), at.data(), new Dense(y.data(), 3));
      expectFailure("null", type, "%sscal", 3, 2.0, null, 1);
      expect(run(type, "%sdoti", 3, x.data(), at.data(), new Dense(y.data())), 21);
      expect(run(type, "%snrm2", 3, x.data(), 1), Math.sqrt(21));
      expect(run(type, "%sasum", 3, x.data(), 1), 7);
      expect(run(type, "i%samax", 3, x.data(), 1), 2);
      expect(run(type, "i%samin", 3, x.data(), 1), 0);
      run(type, "%saxpyi", 3, 1.0, x.data(), at.data(), y.dense());
      expectValues(y, 2, 4, 3, 8);
      run(type, "%sroti", 3, x.data(), at.data(), z.dense(), 1.0, 2.0);
      expectValues(x, 3, 6, 12);
      expectValues(z, -1, -2, 3, -4);
      run(type, "%sscal", 2, 0.5, x.data(), 2);
      expectValues(x, 1.5, 6, 6);
    }
  }

  /** Small whole numbers, on which every type's arithmetic is exact. */
  private static void manyValues(String type, int n) throws Throwable {
    Random random = new Random(1);
    double[] stored = random.ints(n, 2, 9).asDoubleStream().toArray();
    double[] other = random.ints(n + n / 4, 1, 9).asDoubleStream().toArray(), dense = new double[other.length];
    double[] indices = IntStream.range(0, n).mapToDouble(k -> k + k / 4).toArray();
    stored[n - 5] = -9;
    stored[n / 3] = 1;
    for (int k = 0; k < n; k++) dense[(int) indices[k]] = stored[k];
    try (Vector x = Vector.of(type, stored); Vector at = Vector.of("Int", indices); Vector y = Vector.of(type, other)) {
      double dot = IntStream.range(0, dense.length).mapToDouble(i -> dense[i] * other[i]).sum();
      expect(run(type, "%sdoti", n, x.data(), at.data(), y.dense()), dot);
      expect(run(type, "%snrm2", n, x.data(), 1), Math.sqrt(Arrays.stream(dense).map(v -> v * v).sum()));
      expect(run(type, "%sasum", n, x.data(), 1), Arrays.stream(dense).map(Math::abs).sum());
      expect((int) run(type, "i%samax", n, x.data(), 1) - (n - 5), 0);
      expect((int) run(type, "i%samin", n, x.data(), 1) - n / 3, 0);
      run(type, "%saxpyi", n, 2.0, x.data(), at.data(), y.dense());
      run(type, "%sscal", n, 3.0, x.data(), 1);
      run(type, "%sroti", n, x.data(), at.data(), y.dense(), 1.0, 2.0);
      Arrays.setAll(stored, k -> 7 * stored[k] + 2 * other[(int) indices[k]]);
      Arrays.setAll(other, i -> other[i] - 4 * dense[i]);
      expectValues(x, stored);
      expectValues(y, other);
    }
  }

  public static void main(String[] arguments) throws Throwable {
    try (Session opened = new Session(arguments[0])) {
      session = opened;
      blas = new SparseLevel1(session);
      for (String type : new String[] {"Float", "Double", "Half"}) {
        smallValues(type);
        manyValues(type, 10_000_000);
      }
    }
  }
}
