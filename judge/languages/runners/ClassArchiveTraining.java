import java.io.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.*;
import java.util.stream.*;

/**
 * Uses the parts of Java that submissions commonly use. The classes that are loaded to compile and
 * to run this program go into the class-data archives. It must compile on Java 9.
 */
public class ClassArchiveTraining {
  private static final String INPUT = "3 40000000000 2.5 word\n1 2 3\n";

  private enum Direction { UP, DOWN }

  private static class Edge implements Comparable<Edge> {
    final long weight;

    Edge(long weight) {
      this.weight = weight;
    }

    @Override
    public int compareTo(Edge other) {
      return Long.compare(weight, other.weight);
    }
  }

  public static void main(String[] arguments) throws IOException {
    try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
      scan(out);
      readLines(out);
      useCollections(out);
      useStreams(out);
      out.println(BigInteger.TEN.pow(30).mod(BigInteger.valueOf(7)) + " " + new BigDecimal("1.5"));
    } catch (NumberFormatException | NoSuchElementException error) {
      throw new IllegalStateException(error);
    }
  }

  private static void scan(PrintWriter out) {
    Scanner in = new Scanner(new BufferedInputStream(new ByteArrayInputStream(INPUT.getBytes())));
    int count = in.nextInt();
    long large = in.nextLong();
    double real = in.nextDouble();
    String word = in.next() + in.nextLine();
    while (in.hasNextInt()) count += in.nextInt();
    out.println(count + " " + count);
    out.println(large + " " + large);
    out.println("Case #" + count + ": " + word);
    out.println(word + count);
    out.println(large + "\n");
    out.println(real + " ");
    out.printf("%d %s %.3f%n", count, word, real);
    in.close();
  }

  private static void readLines(PrintWriter out) throws IOException {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(new ByteArrayInputStream(INPUT.getBytes())));
    StringTokenizer words = new StringTokenizer(in.readLine());
    StringBuilder text = new StringBuilder().append(Integer.parseInt(words.nextToken()));
    for (String word : in.readLine().trim().split("\\s+")) text.append(Long.parseLong(word));
    out.println(text.reverse().append(new StreamTokenizer(in).nextToken()));
  }

  private static void useCollections(PrintWriter out) {
    List<Edge> edges = new ArrayList<>(Arrays.asList(new Edge(2), new Edge(1)));
    Collections.sort(edges);
    edges.sort(Comparator.comparingLong((Edge edge) -> edge.weight).reversed());
    Queue<int[]> queue = new PriorityQueue<>((left, right) -> left[0] - right[0]);
    Deque<Integer> deque = new ArrayDeque<>(new LinkedList<>(new TreeSet<>(Set.of(1, 2))));
    Map<String, Integer> counts = new HashMap<>();
    for (int value : deque) {
      queue.add(new int[] {Math.max(value, new Random(1).nextInt(9))});
      counts.merge(String.valueOf(value), 1, Integer::sum);
    }
    for (Map.Entry<String, Integer> entry : new TreeMap<>(counts).entrySet()) {
      switch (Direction.values()[entry.getValue()]) {
        case UP:
          break;
        default:
          out.println(entry.getKey() + new Stack<Integer>() + new BitSet());
      }
    }
  }

  private static void useStreams(PrintWriter out) {
    int[] values = Arrays.stream("3 1 2".split(" ")).mapToInt(Integer::parseInt).toArray();
    Arrays.sort(values);
    List<Integer> odd =
        IntStream.of(values).filter(value -> value % 2 == 1).boxed().collect(Collectors.toList());
    out.println(odd.stream().sorted().map(String::valueOf).collect(Collectors.joining(" ")));
    out.println(Arrays.toString(values) + Arrays.stream(values).asLongStream().sum());
  }
}
