package dev.redlint.audit.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodeOwnersTest {
    @TempDir
    Path repository;

    @Test
    void theLastLineWinsAndPathsStartAtTheRepository() throws IOException {
        CodeOwners owners = owners(
                "\uFEFF* @all\r\n# all\r\n\r\n/shop/cart/ @cart ann@example.com # why\r\nshop/api/* @api\r\nGenerated.java\r\n[ @broken\r\n");

        assertThat(owners.ownersOf("Main.java")).containsExactly("@all");
        assertThat(owners.ownersOf("cart/src/Cart.java")).containsExactly("@cart", "ann@example.com");
        assertThat(owners.ownersOf("api/Api.java")).containsExactly("@api");
        assertThat(owners.ownersOf("api/inner/Api.java")).containsExactly("@all");
        assertThat(owners.ownersOf("cart/Generated.java")).isEmpty();
    }

    @Test
    void eachSectionAddsItsOwners() throws IOException {
        CodeOwners owners = owners("[Backend] @backend\n*.java\n^[Data team][2] @data\ncart/\nmy\\ files/ @me\n");

        assertThat(owners.ownersOf("cart/Cart.java")).containsExactly("@backend", "@data");
        assertThat(owners.ownersOf("my files/A.java")).containsExactly("@backend", "@me");
    }

    private CodeOwners owners(String text) throws IOException {
        Files.createDirectory(repository.resolve(".git"));
        Files.writeString(Files.createDirectory(repository.resolve(".github")).resolve("CODEOWNERS"), text);
        return CodeOwners.of(Files.createDirectory(repository.resolve("shop")));
    }
}
