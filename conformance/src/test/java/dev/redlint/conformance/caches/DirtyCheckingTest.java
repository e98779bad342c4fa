package dev.redlint.conformance.caches;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import java.util.UUID;
import org.hibernate.cfg.Configuration;
import org.junit.jupiter.api.Test;

/** What the analysis says of JPA, shown with Hibernate and a database in memory. */
class DirtyCheckingTest {
    @Entity(name = "Book")
    public static class Book {
        @Id
        long id = 1;

        String title = "old";
    }

    @Test
    void aChangeOfALoadedEntityIsWrittenByTheCommitAndNotSeenBefore() {
        try (EntityManagerFactory database = open();
                EntityManager writer = database.createEntityManager()) {
            database.runInTransaction(each -> each.persist(new Book()));
            writer.getTransaction().begin();
            writer.find(Book.class, 1L).title = "new";
            writer.flush();
            assertThat(title(database)).isEqualTo("old");
            writer.getTransaction().commit();
            assertThat(title(database)).isEqualTo("new");
        }
    }

    @Test
    void outsideATransactionItIsNotWritten() {
        try (EntityManagerFactory database = open()) {
            database.runInTransaction(each -> each.persist(new Book()));
            try (EntityManager reader = database.createEntityManager()) {
                reader.find(Book.class, 1L).title = "new";
            }
            assertThat(title(database)).isEqualTo("old");
        }
    }

    private static String title(EntityManagerFactory database) {
        return database.callInTransaction(each -> each.find(Book.class, 1L).title);
    }

    private static EntityManagerFactory open() {
        return new Configuration()
                .addAnnotatedClass(Book.class)
                .setProperty("jakarta.persistence.jdbc.url", "jdbc:h2:mem:" + UUID.randomUUID())
                .setProperty("hibernate.hbm2ddl.auto", "create-drop")
                .buildSessionFactory();
    }
}
