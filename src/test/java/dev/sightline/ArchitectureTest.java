package dev.sightline;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.targetOwner;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.sightline.io.OutputFile;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> ORDER = List.of(
            "text",
            "task",
            "geometry",
            "scene",
            "world",
            "vision",
            "nav",
            "hearing",
            "sim",
            "replay",
            "analysis",
            "overlay",
            "edit",
            "io",
            "engine",
            "ui",
            "cli");
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.sightline");

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "dev.sightline." + name + "..").toArray(String[]::new);
    }

    @Test
    void aPackageUsesOnlyThoseAboveIt() {
        for (int i = 0; i < ORDER.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ORDER.subList(i, i + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ORDER.subList(i + 1, ORDER.size())))
                    .check(PRODUCT);
        }
    }

    @Test
    void everyPackageHasAPlaceInTheOrder() {
        noClasses().should().resideOutsideOfPackages(packages(ORDER)).check(PRODUCT);
    }

    @Test
    void subPackagesHaveNoCycles() {
        slices().matching("dev.sightline.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    /** An OutputFile comes only from an OutputGuard, and it alone can reach AtomicFile, which is package-private. */
    @Test
    void everyWriteGoesThroughTheOutputGuard() {
        // These write only the standard streams, or files of their own in the settings folder.
        String exempt = ".*\\.(AtomicFile|ErrorLog|RecoveryFolder|StandardStream)";
        noClasses()
                .that()
                .haveNameNotMatching(exempt)
                .should()
                .accessTargetWhere(
                        target(nameMatching("write.*|new(Output|BufferedWriter|ByteChannel).*|copy|move|delete.*"))
                                .and(targetOwner(equivalentTo(Files.class))))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(FileOutputStream.class, FileWriter.class, RandomAccessFile.class, FileChannel.class)
                .check(PRODUCT);
        noClasses()
                .that()
                .doNotBelongToAnyOf(OutputFile.class)
                .should()
                .dependOnClassesThat()
                .haveSimpleName("AtomicFile")
                .check(PRODUCT);
    }

    @Test
    void onlyTheUiKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.sightline.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.fxyz3d..")
                .check(PRODUCT);
    }

    @Test
    void theUiModelHasNoControls() {
        noClasses()
                .that()
                .resideInAPackage("dev.sightline.ui.model")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene.control..", "javafx.stage..")
                .check(PRODUCT);
    }
}
