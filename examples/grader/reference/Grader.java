import java.util.Scanner;

/** Compiled with each submission in Java, which must have the class Solution. */
public class Grader {
  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    int[] prices = new int[input.nextInt()];
    for (int day = 0; day < prices.length; ++day) prices[day] = input.nextInt();
    System.out.println(Solution.bestGain(prices));
  }
}
