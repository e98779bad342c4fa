package dev.redlint.summary.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.summary.effect.DatabaseAccess;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select * from shop.`book` where id = ?                        | [LOOKUP book]
            select a.*, b.* from book a, shelf b                          | [LOOKUP book, LOOKUP shelf]
            select b from Book b where b.title = 'from nowhere'           | [LOOKUP Book]
            select * from * where id = 1                                  | [LOOKUP ?]
            update book set title = ?, is_lent = 1 where shelf = ?        | [UPDATE book[lent, title]]
            update book b set b.shelf_id = #{id} where b.id = :id         | [UPDATE book[shelf]]
            update book set * where id = ?                                | [UPDATE book]
            update * set title = 1                                        | [UPDATE ?[title]]
            insert into book (title) select title from draft              | [INSERT book]
            insert into book values (?) on duplicate key update title = ? | [SAVE book]
            delete b from book b join shelf s on s.id = b.shelf_id        | [DELETE book]
            books.byTitle                                                 | []
            """)
    void readsTablesAndColumns(String sql, String accesses) {
        assertThat(Sql.accesses(sql, DatabaseAccess.Kind.LOOKUP)).hasToString(accesses);
    }
}
