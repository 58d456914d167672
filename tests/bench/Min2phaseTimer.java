import cs.min2phase.Search;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;

/**
 * Times min2phase as cube-solving.c times Ponder: Min2phaseTimer MAX_LENGTH, with facelets on
 * standard input. It solves some cubes untimed first, for the compiler to warm up.
 */
public class Min2phaseTimer {
    public static void main(String[] arguments) {
        int maxLength = Integer.parseInt(arguments[0]);
        List<String> cubes = new BufferedReader(new InputStreamReader(System.in)).lines().toList();

        long began = System.nanoTime();
        Search.init();
        System.out.println((System.nanoTime() - began) / 1e9);

        Search search = new Search();
        for (int i = 0; System.nanoTime() - began < 3e9; i++) {
            search.solution(cubes.get(i % cubes.size()), maxLength, Long.MAX_VALUE, 0, 0);
        }
        for (String cube : cubes) {
            began = System.nanoTime();
            String moves = search.solution(cube, maxLength, Long.MAX_VALUE, 0, 0);
            double seconds = (System.nanoTime() - began) / 1e9;
            System.out.println(moves.trim().split(" +").length + " " + search.numberOfProbes() + " " + seconds);
        }
    }
}
