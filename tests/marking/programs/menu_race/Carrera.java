// A model-written answer in Spanish: a menu, checked answers, runners as objects, and chatter.
import java.util.Random;
import java.util.Scanner;

public class Carrera {
    static final Scanner TECLADO = new Scanner(System.in);
    static final Random AZAR = new Random();
    static final String[] GRITOS = {"tropieza", "vuela", "sonrie"};

    static class Corredor {
        String nombre;
        int maximo, total;

        Corredor(String nombre, int maximo) {
            this.nombre = nombre;
            this.maximo = maximo;
        }

        void avanzar() {
            total += AZAR.nextInt(maximo) + 1;
            if (AZAR.nextInt(3) == 0) System.out.println(nombre + " " + GRITOS[AZAR.nextInt(3)]);
            System.out.printf("%-10s %s%n", nombre, "#".repeat(total));
        }
    }

    static void jugar(String uno, int pasosUno, String dos, int pasosDos) {
        jugar(uno, pasosUno, dos, pasosDos, 30);
    }

    static void jugar(String uno, int pasosUno, String dos, int pasosDos, int meta) {
        Corredor a = new Corredor(uno, pasosUno), b = new Corredor(dos, pasosDos);
        int turnos = 0, delante = 0;
        while (delante <= meta) {
            b.avanzar();
            a.avanzar();
            delante = Math.max(a.total, b.total);
            turnos++;
        }
        if (a.total > meta) System.out.println(uno + " cruza la meta");
        if (b.total > meta) System.out.println(dos + " cruza la meta");
        System.out.println(uno + ": " + a.total + ", " + dos + ": " + b.total);
        if (a.total == b.total) System.out.println("Empate");
        else System.out.println("Gana " + (a.total > b.total ? uno : dos) + " en " + turnos);
    }

    static int numero(String pregunta, int menor, int mayor) {
        while (true) {
            System.out.print(pregunta);
            try {
                int numero = Integer.parseInt(TECLADO.nextLine().trim());
                if (numero >= menor && numero <= mayor) return numero;
            } catch (NumberFormatException error) {
                System.out.println("No es un numero");
            }
        }
    }

    public static void main(String[] args) {
        String[] nombres = new String[2];
        int[] pasos = new int[2];
        for (int i = 0; i < 2; i++) {
            do {
                System.out.print("Nombre: ");
                nombres[i] = TECLADO.nextLine();
            } while (!nombres[i].matches("[A-Za-z]+"));
            pasos[i] = numero("Pasos: ", 1, 5);
        }
        while (true) {
            int opcion = numero("1 salir, 2 normal, 3 otra meta: ", 1, 3);
            if (opcion == 1) return;
            if (opcion == 2) jugar(nombres[0], pasos[0], nombres[1], pasos[1]);
            else jugar(nombres[0], pasos[0], nombres[1], pasos[1], numero("Meta: ", 10, 500));
        }
    }
}
